/**
 * Puts hookd into agent hosts' settings, and takes it out again.
 *
 * <p>{@code HostEntries} says what each host needs. Each {@code Entry} splices that into the text
 * of a file, never rewriting the rest, in a way that its removal undoes exactly. A {@link
 * dev.hookd.install.Plan} works out every edit before it writes any.
 */
package dev.hookd.install;
