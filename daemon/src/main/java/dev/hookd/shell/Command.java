package dev.hookd.shell;

import java.util.List;

/**
 * One program that a shell command runs, after expansion and with wrappers such as {@code env},
 * {@code xargs} and {@code bash -c} taken off.
 *
 * @param program its name, without a folder
 * @param arguments may hold {@link Script#UNKNOWN}; globs are not expanded
 * @param directory absolute, or relative to where the script started, which is the empty string
 */
public record Command(
    String program, List<String> arguments, String directory, Channel input, Channel output) {}
