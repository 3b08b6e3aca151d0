/**
 * Binds Python as a type checker does, lazily: a site asks what its name means, which may ask for
 * the type of a receiver, and so on. {@code Checker} lists the parts.
 *
 * <p>{@code None} has no members that matter here, so it is the empty union: {@code Optional[A]} is
 * {@code A}, and tests for {@code None} need no narrowing. Signatures of libraries are the partial
 * stubs among this package's resources.
 */
package dev.hookd.builder.lang.python;
