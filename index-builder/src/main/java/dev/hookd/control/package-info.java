/**
 * Runs the builder as a child process. Source files exist that abort the JVM in the parser, so no
 * process that must stay up parses anything itself.
 */
package dev.hookd.control;
