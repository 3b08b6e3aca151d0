/** Swift, bound through modules, argument labels and the members of types and their extensions. */
package dev.hookd.builder.lang.swift;
