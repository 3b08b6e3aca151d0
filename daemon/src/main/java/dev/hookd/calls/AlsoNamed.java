package dev.hookd.calls;

import static dev.hookd.calls.Plain.count;

import dev.hookd.model.Definition;
import java.util.List;

/** Words where else a definition is named. */
final class AlsoNamed {
  /** A note names so many files. Of a word in more than twice as many, it gives a count and one. */
  private static final int NAMED_FILES = 4;

  private static final int NAMED_LINES = 3;

  /** A query lists so many files, and so many lines of each; its JSON has them all. */
  private static final int LISTED_FILES = 40;

  private static final int LISTED_LINES = 12;

  private final Code code;
  private final Definition subject;
  private final List<Naming> namings;

  AlsoNamed(Code code, Definition subject, List<Naming> namings) {
    this.code = code;
    this.subject = subject;
    this.namings = namings;
  }

  void printBriefly(Sheet sheet, int depth) {
    if (namings.isEmpty()) {
      return;
    }
    String command = "`hook-client callers " + code.labels().symbol(subject) + "` lists them";
    if (namings.size() > 2 * NAMED_FILES) {
      print(namings.get(0), 1, sheet.line(depth, inSoManyFiles() + ", such as "));
      sheet.text("; " + command);
      return;
    }
    sheet.line(depth, "also named in ");
    List<Naming> named = namings.subList(0, Math.min(NAMED_FILES, namings.size()));
    for (int i = 0; i < named.size(); i++) {
      print(named.get(i), NAMED_LINES, sheet.text(i == 0 ? "" : "; "));
    }
    if (named.size() < namings.size()) {
      sheet.text("; and " + (namings.size() - named.size()) + " more; " + command);
    }
  }

  void printFully(Sheet sheet, int depth) {
    if (namings.isEmpty()) {
      return;
    }
    sheet.line(depth, inSoManyFiles() + ", by lines that are bound to nothing:");
    namings.stream()
        .limit(LISTED_FILES)
        .forEach(naming -> print(naming, LISTED_LINES, sheet.line(depth + 1, "")));
    if (namings.size() > LISTED_FILES) {
      sheet.line(depth + 1, namings.size() - LISTED_FILES + " more left out; --json has them");
    }
  }

  private String inSoManyFiles() {
    return "also named in " + count(namings.stream().map(Naming::path).distinct().count(), "file");
  }

  private void print(Naming naming, int mostLines, Sheet sheet) {
    List<Integer> lines = naming.lines();
    if (lines.size() == 1) {
      code.graph()
          .definitionAround(naming.path(), lines.get(0))
          .ifPresent(around -> sheet.text(code.labels().of(around) + " "));
    }
    sheet.place(naming.path(), lines.get(0));
    lines.stream().limit(mostLines).skip(1).forEach(line -> sheet.text("," + line));
    if (lines.size() > mostLines) {
      sheet.text(" and " + count(lines.size() - mostLines, "more line"));
    }
    if (naming.isComputed()) {
      sheet.text(" (by a computed name)");
    } else if (!naming.spelling().equals(subject.name())) {
      sheet.text(" (as " + Plain.name(naming.spelling()) + ")");
    }
  }
}
