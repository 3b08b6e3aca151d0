/** Turns each agent host's hook payload into one kind of event, and a note into its reply. */
package dev.hookd.host;
