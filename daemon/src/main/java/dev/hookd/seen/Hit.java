package dev.hookd.seen;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A matching line that a search printed.
 *
 * @param file absolute; null if neither the output nor the command tells
 * @param line from 1; 0 if the output has no line numbers
 * @param text the line as printed, without the white space around it
 */
public record Hit(@Nullable Path file, int line, String text) {}
