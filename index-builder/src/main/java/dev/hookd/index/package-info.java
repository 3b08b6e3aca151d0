/**
 * What an index holds and how it is read. The daemon sees the code graph through this package
 * alone, so nothing here may depend on a parser or on any language's rules.
 */
package dev.hookd.index;
