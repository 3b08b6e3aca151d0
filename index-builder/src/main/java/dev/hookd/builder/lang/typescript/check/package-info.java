/**
 * A small, lazy type checker that reports no errors. Types are worked out on demand and only as far
 * as a member lookup needs. As without {@code strictNullChecks}, null and undefined vanish from
 * unions; {@code any} and whatever could not be worked out are both the unknown type.
 */
package dev.hookd.builder.lang.typescript.check;
