/**
 * TypeScript, JavaScript and JSX. {@code extract} lowers syntax to the {@code facts} vocabulary,
 * {@code modules} finds the file that an import names, and {@code check} works out types as the
 * TypeScript checker does, as far as binding needs them.
 */
package dev.hookd.builder.lang.typescript;
