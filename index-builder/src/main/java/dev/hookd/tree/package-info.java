/** Finds a repository's files as git would, by reading git's files and never by running it. */
package dev.hookd.tree;
