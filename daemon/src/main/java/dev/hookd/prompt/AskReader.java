package dev.hookd.prompt;

import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.prompt.Ask.Mention;
import dev.hookd.prompt.Ask.Spot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the paths and then the names in each paragraph of a prompt. */
final class AskReader {
  /** Of a longer prompt, so many characters at each end are read. */
  private static final int END = 10_000;

  private static final int LONG = 1_500;
  private static final int LONGEST_LEAD = 200;

  private static final Pattern PARAGRAPH = Pattern.compile("\\n[ \\t\\r]*+\\n");
  private static final Pattern SLASH_COMMAND = Pattern.compile("\\A/[\\w:-]++(?!\\S)");
  private static final Pattern URL = Pattern.compile("\\bhttps?://\\S++");
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:\\b(?:GET|POST|PUT|PATCH|DELETE) )?(?:\\bhttps?://[^\\s/]++|\\blocalhost:\\d++|(?<![^\\s`'\"(]))/\\w[^\\s`'\"(),;]*+");

  private static final String IN_PATH = "[" + Mentions.LETTER + "\\d./@~+-]";

  /** Frameworks that route by file have folders such as {@code [id]} and {@code (main)}. */
  private static final String BRACKETED = "\\[{1,2}+[\\w.=-]++]{1,2}+(?=[/.])|\\([\\w.-]++\\)(?=/)";

  private static final Pattern PATH =
      Pattern.compile(
          "(?<!%1$s)((?:%1$s|%2$s)++)".formatted(IN_PATH, BRACKETED)
              + "(?:(?::|#L|\\(|:line |[\"`]?,? \\(?(?:at |on )?lines? )(\\d{1,7}+))?");

  private final Set<Mention> mentions = new LinkedHashSet<>();
  private final Set<Spot> spots = new LinkedHashSet<>();
  private final Set<Ask.Address> addresses = new LinkedHashSet<>();
  private final List<Ask.TraceFrame> frames = new ArrayList<>();
  private int nextFrame;

  private AskReader() {}

  static Ask read(String prompt) {
    String text =
        prompt.length() <= 2 * END
            ? prompt
            : prompt.substring(0, END) + "\n\n" + prompt.substring(prompt.length() - END);
    var reader = new AskReader();
    Purpose overall = Purpose.UNCLEAR;
    for (String whole : PARAGRAPH.split(SLASH_COMMAND.matcher(text).replaceFirst(""))) {
      String paragraph = URL.matcher(whole).replaceAll(" ");
      Purpose purpose = Purpose.of(paragraph.strip());
      overall = overall == Purpose.UNCLEAR || purpose == Purpose.WORK ? purpose : overall;
      reader.readAddresses(whole, purpose);
      reader.readLines(paragraph, purpose);
    }
    return new Ask(
        reader.questionOnNames().orElse(overall),
        text.length() > LONG,
        List.copyOf(reader.mentions),
        List.copyOf(reader.spots),
        reader.frames,
        List.copyOf(reader.addresses),
        text.length() > LONG ? Topic.NONE : Topic.of(text));
  }

  /** An order beside a question on the names is about the answer, as in "Write it as a list". */
  private Optional<Purpose> questionOnNames() {
    List<Purpose> clear =
        mentions.stream().map(Mention::purpose).filter(one -> one != Purpose.UNCLEAR).toList();
    return clear.contains(Purpose.WORK) ? Optional.empty() : clear.stream().findFirst();
  }

  private void readAddresses(String text, Purpose purpose) {
    for (Matcher found = ADDRESS.matcher(text); found.find(); ) {
      String url =
          found
              .group()
              .replaceFirst("[.:?!]++$", "")
              .replaceFirst("(?<!/)localhost:", "http://localhost:");
      boolean isFile =
          FileKinds.of(url.replaceFirst("(?::\\d++)++$", "")).role() == FileKind.Role.SOURCE;
      if (!isFile) {
        addresses.add(new Ask.Address(url, purpose));
      }
    }
  }

  /** A line's source files, and the rest of it. */
  private record Line(String text, List<Spot> spots, String rest) {
    boolean isFrame() {
      return spots.size() == 1 && spots.get(0).line() > 0 && Traces.isFrame(text);
    }

    String besidePath() {
      return text.replace(spots.get(0).path(), " ");
    }
  }

  private void readLines(String paragraph, Purpose purpose) {
    List<Line> lines = paragraph.lines().map(line -> takePaths(line, purpose)).toList();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (line.isFrame()) {
        boolean headed = i > 0 && heads(lines.get(i - 1), line);
        String naming = headed ? lines.get(i - 1).text : line.besidePath();
        frames.add(
            Traces.isInnermostLast(line.text) ? 0 : nextFrame++,
            Traces.frame(line.text, line.spots.get(0), naming));
      } else if (i + 1 == lines.size() || !heads(line, lines.get(i + 1))) {
        nextFrame = Traces.opensCause(line.text) ? 0 : nextFrame;
        spots.addAll(line.spots);
        mentions.addAll(Mentions.in(line.rest, purpose));
      }
    }
  }

  private static boolean heads(Line above, Line frame) {
    return frame.isFrame()
        && Traces.lacksName(frame.besidePath())
        && Traces.mayBeHeading(above.text);
  }

  private static Line takePaths(String line, Purpose purpose) {
    var rest = new StringBuilder(line);
    var found = new ArrayList<Spot>();
    Matcher path = PATH.matcher(line);
    while (path.find()) {
      String word = path.group(1).replaceFirst("^@", "").replaceFirst("(?<!\\.)\\.++$", "");
      boolean source = FileKinds.of(word).role() == FileKind.Role.SOURCE;
      if (source) {
        int number = path.group(2) == null ? 0 : Integer.parseInt(path.group(2));
        String lead = line.substring(Math.max(0, path.start() - LONGEST_LEAD), path.start());
        found.add(new Spot(word, number, purpose, lead));
      }
      if (source || word.contains("/") || word.startsWith("-")) {
        rest.replace(path.start(1), path.end(1), " ".repeat(path.group(1).length()));
      }
    }
    return new Line(line, found, rest.toString());
  }
}
