/**
 * The explicit questions: {@code note}, {@code callers}, {@code callees}, {@code path} and {@code
 * impact}. Each walks the graph into an {@code Answer}, which is printed as text, JSON or a
 * picture.
 */
package dev.hookd.query;
