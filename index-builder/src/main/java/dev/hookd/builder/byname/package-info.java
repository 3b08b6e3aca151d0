/**
 * Extraction and binding for languages whose expressions are not typed. A language lowers its trees
 * to one shared vocabulary of declarations and sites, and picks the lookup rules that apply to it.
 * A site is exact only where scope or an import decides it; any other is matched by name.
 */
package dev.hookd.builder.byname;
