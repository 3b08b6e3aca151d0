package dev.hookd.prompt;

import java.util.List;

/**
 * What a prompt may be about, in the order of its text.
 *
 * @param purpose of the whole: that of a question on its names, else work if any is ordered
 * @param isLong whether it is a plan, a review or a log, which names much that is not looked up
 *     next
 * @param frames the lines of a stack trace, the innermost first
 */
public record Ask(
    Purpose purpose,
    boolean isLong,
    List<Mention> mentions,
    List<Spot> spots,
    List<TraceFrame> frames,
    List<Address> addresses,
    Topic topic) {
  public static final Ask NOTHING =
      new Ask(Purpose.UNCLEAR, false, List.of(), List.of(), List.of(), List.of(), Topic.NONE);

  /** How sure it is that a word is meant as a name. */
  public enum Sign {
    /** It is in backticks, or has brackets after it. */
    MARKED,
    /** It is spelled as only names are, as {@code vat_of} or {@code Cart.total}. */
    SPELLED,
    /** A plain word in a place where a name would stand: "who calls total". */
    PLACED
  }

  /**
   * A word that may be a name.
   *
   * @param qualifier what stands before its last {@code .}, {@code ::} or {@code #}; or empty
   * @param mark the {@code ?}, {@code !} or {@code =} after it, unless that may end a sentence
   */
  public record Mention(String qualifier, String name, String mark, Sign sign, Purpose purpose) {
    public Mention spelled(String defined) {
      return new Mention(qualifier, defined, "", sign, purpose);
    }

    /** The last word of the qualifier. */
    public String owner() {
      return qualifier.substring(qualifier.lastIndexOf('.') + 1);
    }

    /** Whether the name itself is no plain word. */
    public boolean isCompound() {
      return Mentions.isCompound(name);
    }
  }

  /**
   * A source file, as the prompt spells it.
   *
   * @param line 0 if none is given
   * @param lead what stands before it on its line, where a path with spaces has its start
   */
  public record Spot(String path, int line, Purpose purpose, String lead) {}

  /**
   * A line of a stack trace.
   *
   * @param words those that may name its function, the likeliest last; none if it is anonymous
   */
  public record TraceFrame(Spot spot, List<String> words) {}

  /** What may be a URL of the application, with its method if the prompt gives one. */
  public record Address(String url, Purpose purpose) {}

  public static Ask of(String prompt) {
    return AskReader.read(prompt);
  }

  public boolean isEmpty() {
    return mentions.isEmpty() && spots.isEmpty() && frames.isEmpty() && addresses.isEmpty();
  }
}
