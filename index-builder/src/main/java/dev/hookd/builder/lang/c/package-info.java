/**
 * C and C++, which share headers and so are one language here. The preprocessor is never run: every
 * branch of a conditional counts, and macros are definitions like any other.
 */
package dev.hookd.builder.lang.c;
