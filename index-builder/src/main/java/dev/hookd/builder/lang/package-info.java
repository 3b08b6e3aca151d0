/** The list of languages. Each has a package of its own below this one. */
package dev.hookd.builder.lang;
