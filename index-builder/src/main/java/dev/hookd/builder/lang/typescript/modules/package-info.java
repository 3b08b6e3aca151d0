/** Finds the file that an import names, by {@code tsconfig.json} and {@code package.json}. */
package dev.hookd.builder.lang.typescript.modules;
