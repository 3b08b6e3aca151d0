package dev.hookd.builder.store;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * How much of the disk an index may take, beside the text that it covers. Only facts can give way:
 * a file that is stored without them is parsed again when they are needed.
 *
 * @param leastNeededFirst the numbers of the files with facts
 */
public record Allowance(long textBytes, Supplier<List<Integer>> leastNeededFirst) {
  public static final Allowance ANY = new Allowance(Long.MAX_VALUE, List::of);

  private static final double SHARE_WHEN_PACKED = 0.68;
  private static final double SHARE_AFTER_UPDATES = 0.78;

  /** LMDB's lock file and first pages. */
  private static final long FIXED_BYTES = 56 << 10;

  /** An index this small is not worth any parsing. */
  private static final long ALWAYS_ALLOWED = 128 << 10;

  /** What updates may add to any index, as a share of its packed rows and beyond that. */
  private static final double LEAST_SLACK = 0.06;

  private static final long LEAST_SLACK_BYTES = 48 << 10;

  /**
   * The files whose facts do not fit, given the size of all other rows and of each file's facts.
   */
  Set<Integer> withoutFacts(long otherBytes, Map<Integer, Integer> factsBytes) {
    double excess =
        otherBytes
            + factsBytes.values().stream().mapToLong(Integer::longValue).sum()
            - Math.max(ALWAYS_ALLOWED, textBytes * SHARE_WHEN_PACKED - FIXED_BYTES);
    var files = new HashSet<Integer>();
    for (int file : excess > 0 ? leastNeededFirst.get() : List.<Integer>of()) {
      if (excess > 0) {
        files.add(file);
        excess -= factsBytes.getOrDefault(file, 0);
      }
    }
    return files;
  }

  /** Whether updates have added so much that the rows are to be packed anew. */
  boolean isExceededBy(long fileBytes, long packedBytes) {
    double least = packedBytes * (1 + LEAST_SLACK) + LEAST_SLACK_BYTES;
    double byText = textBytes * SHARE_AFTER_UPDATES - FIXED_BYTES;
    return fileBytes > Math.max(least, Math.min(byText, 2 * least));
  }
}
