package dev.hookd.prompt;

import dev.hookd.prompt.Ask.Mention;
import dev.hookd.prompt.Ask.Sign;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the words of a line that may be names. */
final class Mentions {
  /** Chinese, Japanese and Korean put no space between a name and their own words. */
  static final String LETTER = "\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic}_$";

  private static final String WORD = "[" + LETTER + "][" + LETTER + "\\d]*+";
  private static final Pattern NAME =
      Pattern.compile(
          "(?<!["
              + LETTER
              + "\\d])"
              + WORD
              + "(?:(?:\\.|::|#|->|(?<=Controller)@)"
              + WORD
              + "){0,12}+");
  private static final Pattern COMPOUND =
      Pattern.compile("[\\p{Ll}\\d]\\p{Lu}|\\p{Lu}{2}\\p{Ll}{2}|_\\p{L}");

  private static final String PLAIN = "(?:the )?(\\p{L}{3,40}+)";
  private static final Pattern PLACED =
      Pattern.compile(
          "\\b(?:(?:call(?:s|ing)|invok(?:es|ing)|reach(?:es)?|uses|overrides|implements|extends|[eE]xplain"
              + "|(?:callers|callees|uses|usages|overrides|implementations|subclasses) of"
              + "|(?:calls|references) to) "
              + PLAIN
              + "(?= ?[?.,]| and | in |$)|(?:calling|I call) "
              + PLAIN
              + "(?= on | with )|(?:does|is) "
              + PLAIN
              + " (?=(?:call|called|reach|reached|overridden|implemented|used|invoke|invoked|defined|do|work)\\b)"
              + "|the (\\p{L}{3,40}+)(?<!ed|ing|est|most) (?:function|method|class|interface)\\b)");

  /** Spelled like names, and often defined as some, but in prose they mean the product. */
  private static final Set<String> PRODUCTS =
      Set.of(
          ("GitHub GitLab JavaScript TypeScript PostgreSQL MySQL MongoDB SQLite GraphQL OpenAI OAuth"
                  + " OpenAPI macOS iOS iPhone YouTube LinkedIn PayPal WordPress DevOps PowerShell"
                  + " WebSocket FastAPI NumPy PyTorch OpenCode ChatGPT VSCode IntelliJ DynamoDB")
              .split(" "));

  /** As {@code fix(auth):} opens a commit's message. */
  private static final Pattern COMMIT_TYPE =
      Pattern.compile(
          "(?:build|chore|ci|docs|feat|fix|perf|refactor|revert|style|test)\\([\\w./, -]++\\)!?:");

  private static final Pattern MARK = Pattern.compile("[?!=](?=`)|!(?!=)|\\?(?=[?(,]| \\p{Ll})");
  private static final Pattern CLOSING_QUOTE = Pattern.compile("[?!=]?`");

  /** A plain word at either end of "how does login reach save". */
  private static final Pattern END_OF_A_CHAIN =
      Pattern.compile(
          "(?<=\\bdoes )(?!this|that)\\p{L}{3,}+ (?:reach|get to|end up|lead to) "
              + "|(?<=\\breach )\\p{L}{3,}+\\?");

  private Mentions() {}

  static List<Mention> in(String line, Purpose purpose) {
    var mentions = new ArrayList<Mention>();
    NAME.matcher(line).results().forEach(name -> of(line, name, purpose).ifPresent(mentions::add));
    Matcher placed = PLACED.matcher(line);
    while (placed.find()) {
      IntStream.rangeClosed(1, placed.groupCount())
          .mapToObj(placed::group)
          .filter(word -> word != null && !PRODUCTS.contains(word))
          .filter(word -> mentions.stream().noneMatch(one -> one.name().equals(word)))
          .forEach(word -> mentions.add(new Mention("", word, "", Sign.PLACED, purpose)));
    }
    return mentions;
  }

  static boolean isCompound(String word) {
    return COMPOUND.matcher(word).find();
  }

  private static Optional<Mention> of(String line, MatchResult name, Purpose purpose) {
    String dotted = name.group().replaceAll("::|#|->|@", ".");
    int dot = dotted.lastIndexOf('.');
    boolean quoted =
        line.startsWith("`", name.start() - 1) && standsAt(CLOSING_QUOTE, line, name.end());
    boolean called =
        line.startsWith("(", name.end())
            && !line.startsWith("(s)", name.end())
            && !standsAt(COMMIT_TYPE, line, name.start());
    boolean isChained = line.startsWith(").", name.start() - 2);
    boolean spelled =
        dot > 0
            || isChained
            || (!PRODUCTS.contains(dotted)
                && (isCompound(dotted) || standsAt(END_OF_A_CHAIN, line, name.start())));
    if (!quoted && !called && !spelled) {
      return Optional.empty();
    }
    return Optional.of(
        new Mention(
            dotted.substring(0, Math.max(0, dot)),
            dotted.substring(dot + 1),
            standsAt(MARK, line, name.end()) ? line.substring(name.end(), name.end() + 1) : "",
            quoted || called ? Sign.MARKED : Sign.SPELLED,
            purpose));
  }

  private static boolean standsAt(Pattern pattern, String line, int index) {
    return pattern
        .matcher(line)
        .useTransparentBounds(true)
        .region(index, line.length())
        .lookingAt();
  }
}
