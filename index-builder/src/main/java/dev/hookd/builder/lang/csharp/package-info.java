/** C#, bound through namespaces, using directives and the members of the types around a name. */
package dev.hookd.builder.lang.csharp;
