/** Kotlin, bound through packages, imports and the members of the types around a name. */
package dev.hookd.builder.lang.kotlin;
