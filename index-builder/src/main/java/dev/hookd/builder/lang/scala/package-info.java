/** Scala 2 and 3, bound through packages, imports and the members of the types around a name. */
package dev.hookd.builder.lang.scala;
