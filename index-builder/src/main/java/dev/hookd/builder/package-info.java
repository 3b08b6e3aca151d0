/** Runs the builder's passes in order: find what changed, extract, bind, store. */
package dev.hookd.builder;
