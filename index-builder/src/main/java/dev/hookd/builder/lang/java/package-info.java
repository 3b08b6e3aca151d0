/**
 * Binds Java as its compiler does. {@code Symbols} holds what all files share: classes by name,
 * declared types, members and subtyping. A {@code FileBinder} then visits each expression of one
 * file once, choosing overloads and inferring type arguments as it goes.
 */
package dev.hookd.builder.lang.java;
