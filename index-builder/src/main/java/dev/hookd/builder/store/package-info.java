/** Writes an index: whole builds aside, and updates in place, each as one commit. */
package dev.hookd.builder.store;
