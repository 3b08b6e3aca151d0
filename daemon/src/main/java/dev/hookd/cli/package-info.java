/** The {@code hookd} command. Its classes read arguments and print; the work is done elsewhere. */
package dev.hookd.cli;
