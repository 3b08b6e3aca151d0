/**
 * Turns Java sources and the JDK's class files into facts. Local variables are resolved here, to
 * numbered slots, so the facts hold neither blocks nor control flow.
 */
package dev.hookd.builder.lang.java.source;
