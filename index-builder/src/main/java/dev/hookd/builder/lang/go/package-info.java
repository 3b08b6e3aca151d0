/**
 * Go, bound as go/types binds it. Types and values share one kind of expression, since only binding
 * can tell {@code f[x](y)} from a conversion. A pointer is taken for what it points to: the two
 * have the same members.
 */
package dev.hookd.builder.lang.go;
