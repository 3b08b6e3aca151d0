/** The user's settings for notes: how large they may be, and which optional parts they have. */
package dev.hookd.settings;
