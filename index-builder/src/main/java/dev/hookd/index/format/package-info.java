/** How an index is laid out in LMDB: what the builder's writer and the reader share. */
package dev.hookd.index.format;
