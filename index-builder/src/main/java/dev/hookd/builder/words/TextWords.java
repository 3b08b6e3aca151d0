package dev.hookd.builder.words;

import dev.hookd.builder.regions.Markup;
import dev.hookd.builder.regions.Region;
import dev.hookd.builder.words.Scanner.Expect;
import dev.hookd.bytes.ByteSearch;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a file that is not parsed. In a format that is not known, every word counts. */
public final class TextWords {
  /** Between their tags stands prose. A name such as "a.html.erb" counts too. */
  private static final Set<String> PAGES =
      endings("html htm xhtml vue svelte astro jsp jspx cshtml razor phtml gohtml svg md mdx");

  /** Markup or a template, around text that may be a setting or code. */
  private static final Set<String> TEMPLATES =
      endings("txt tmpl tpl j2 jinja jinja2 liquid mustache hbs ejs njk twig erb ftl vm");

  /** Their dots mostly join the steps of a package or an address. */
  private static final Set<String> NO_TEMPLATES = endings("txt xml xsd dtd markdown bat cmd ps1");

  private static final Set<String> SETTINGS =
      endings("json jsonc json5 jsonl ndjson yml yaml toml ini cfg properties csv tsv snap");

  private static final Set<String> HASH_COMMENTS =
      endings(
          "yml yaml toml ini cfg conf properties env sh bash zsh mk cmake tf graphql r pl ex exs py"
              + " pyx rb coffee makefile dockerfile gemfile rakefile");

  private static final Set<String> SLASH_COMMENTS =
      endings("json jsonc json5 proto gradle groovy m mm cu fs js ts java c h cc cpp cs go rs kt");

  private static final Set<String> DASH_COMMENTS = endings("sql lua hs");

  /** Their values are for the eye, or from HTML's own vocabulary. */
  private static final Set<String> PRESENTATION =
      endings("class style d points transform title alt placeholder aria-label rel role type lang");

  private static final Pattern CAPITALISED_MEMBER = Pattern.compile("\\.([A-Z])(\\w++)");

  private static final Pattern KEYWORD =
      Pattern.compile("(?<=  |\\t|\\w\\.|Given |When |Then |And )\\w++(?: \\w++)*+");

  /** Here what other templates take for a comment binds data. */
  private static final Set<String> WEB_FORMS = endings("aspx ascx master");

  private static final Pattern DATA_BINDING = Pattern.compile("<%#[^%]*+");

  private static final Pattern STATEMENT_END = Pattern.compile("(?m)(?:\\);|}\\)|\\) ?\\{)\\s*?$");

  private TextWords() {}

  public static Words of(String path, byte[] utf8) {
    var words = new Words.Builder();
    String name = RepoPaths.fileName(path).toLowerCase(Locale.ROOT);
    String ending = name.substring(name.lastIndexOf('.') + 1);
    var scanner = new Scanner(utf8, words, mayBeTemplate(name, ending));
    if (FileKinds.of(path).role() == FileKind.Role.DOCUMENT) {
      Documents.scan(scanner);
    } else if (PAGES.contains(ending) || name.contains(".html.")) {
      page(scanner, 0, utf8.length);
    } else if (TEMPLATES.contains(ending) || startsWithTag(utf8)) {
      Markup.cut(utf8, 0, utf8.length, region -> add(scanner, region, false));
    } else {
      Expect expect = SETTINGS.contains(ending) ? Expect.SETTING : Expect.CODE;
      lines(scanner, 0, utf8.length, commentMarks(ending), expect, WordForm.TEXT);
    }
    if (ending.equals("vm") || ending.equals("vtl")) {
      addVelocityProperties(scanner, words);
    } else if (ending.equals("robot") || ending.equals("resource")) {
      addRobotKeywords(scanner, words);
    } else if (WEB_FORMS.contains(ending)) {
      DATA_BINDING
          .matcher(scanner.latin1(0, utf8.length))
          .results()
          .forEach(it -> scanner.scan(it.start(), it.end(), Expect.CODE, WordForm.EXPRESSION));
    }
    return words.build();
  }

  /** Any format that is not known may be one. */
  private static boolean mayBeTemplate(String name, String ending) {
    if (!name.contains(".") || NO_TEMPLATES.contains(ending) || SETTINGS.contains(ending)) {
      return false;
    }
    return commentMarks(ending).isEmpty() && !PAGES.contains(ending);
  }

  /** Velocity takes {@code $cart.Weight} for {@code $cart.weight}. */
  private static void addVelocityProperties(Scanner scanner, Words.Builder words) {
    CAPITALISED_MEMBER
        .matcher(scanner.latin1(0, scanner.text.length))
        .results()
        .forEach(
            found ->
                words.add(
                    Words.hash(found.group(1).toLowerCase(Locale.ROOT) + found.group(2)),
                    WordForm.EXPRESSION,
                    scanner.lineAt(found.start())));
  }

  /** Robot Framework takes {@code Open Valve} for {@code open_valve}. */
  private static void addRobotKeywords(Scanner scanner, Words.Builder words) {
    for (Matcher cell = KEYWORD.matcher(scanner.latin1(0, scanner.text.length)); cell.find(); ) {
      String name = cell.group().toLowerCase(Locale.ROOT).replace(' ', '_');
      words.add(Words.hash(name), WordForm.TEXT, scanner.lineAt(cell.start()));
    }
  }

  static void page(Scanner scanner, int start, int end) {
    Markup.cut(scanner.text, start, end, region -> add(scanner, region, true));
  }

  private static void add(Scanner scanner, Region region, boolean isPage) {
    int start = region.start();
    int end = region.end();
    WordForm form = isPage ? WordForm.EXPRESSION : WordForm.TEXT;
    switch (region.kind()) {
      case SCRIPT -> lines(scanner, start, end, commentMarks("js"), Expect.CODE, WordForm.TEXT);
      case TEMPLATE, BINDING -> scanner.scan(start, end, Expect.CODE, WordForm.EXPRESSION);
      case TEXT -> {
        if (isPage && holdsStatements(scanner, start, end)) {
          lines(scanner, start, end, commentMarks("js"), Expect.CODE, WordForm.TEXT);
        } else {
          scanner.scan(start, end, isPage ? Expect.PROSE : Expect.SETTING, form);
        }
      }
      case NAME -> {
        boolean closesAnElement = region.label().equals("/");
        if (!closesAnElement) {
          scanner.scanName(start, end, form);
        }
      }
      case VALUE -> {
        if (!isPage || !PRESENTATION.contains(region.label())) {
          scanner.scan(start, end, Expect.SETTING, form);
        }
      }
    }
  }

  /** A template's block can stand for a script's tags, as Rails' {@code javascript_tag} does. */
  private static boolean holdsStatements(Scanner scanner, int start, int end) {
    return scanner.holds(')', start, end)
        && STATEMENT_END.matcher(scanner.latin1(start, end)).find();
  }

  private static List<String> commentMarks(String ending) {
    if (HASH_COMMENTS.contains(ending)) {
      return List.of("#");
    }
    if (SLASH_COMMENTS.contains(ending)) {
      return List.of("//", "/*", "/**", "*");
    }
    return DASH_COMMENTS.contains(ending) ? List.of("--") : List.of();
  }

  private static void lines(
      Scanner scanner, int start, int end, List<String> marks, Expect expect, WordForm form) {
    int from = start;
    while (from < end) {
      int to = from;
      while (to < end && scanner.text[to] != '\n') {
        to++;
      }
      scanner.scan(from, commentIn(scanner.text, from, to, marks), expect, form);
      from = to + 1;
    }
  }

  /**
   * Where the line's comment starts, or else its end. A mark counts between spaces and outside
   * quotes; one that could be closed on the line, or be an operator, only at the line's start.
   */
  private static int commentIn(byte[] text, int start, int end, List<String> marks) {
    boolean first = true;
    byte quote = 0;
    for (int at = start; at < end && !marks.isEmpty(); at++) {
      if (text[at] == '"' || text[at] == '\'') {
        quote = quote == 0 ? text[at] : quote == text[at] ? 0 : quote;
      } else if (quote == 0 && (first || text[at - 1] == ' ')) {
        for (String mark : first ? marks : marks.subList(0, 1)) {
          if (isMark(text, at, end, mark) && (!mark.contains("*") || !goesOn(text, at, end))) {
            return at;
          }
        }
      }
      first &= text[at] == ' ' || text[at] == '\t';
    }
    return end;
  }

  private static boolean isMark(byte[] text, int at, int end, String mark) {
    for (int i = 0; i < mark.length(); i++) {
      if (at + i >= end || text[at + i] != mark.charAt(i)) {
        return false;
      }
    }
    return at + mark.length() == end || text[at + mark.length()] == ' ';
  }

  /** Whether code may follow a block comment on its line, as in a minified file. */
  private static boolean goesOn(byte[] text, int start, int end) {
    for (int at = start; at + 3 < end; at++) {
      if (text[at] == '*' && text[at + 1] == '/') {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWithTag(byte[] utf8) {
    int first = ByteSearch.next(utf8, '<', 0);
    for (int at = 0; at < first; at++) {
      if (!Character.isWhitespace(utf8[at])) {
        return false;
      }
    }
    return first < utf8.length;
  }

  private static Set<String> endings(String endings) {
    return Set.of(endings.split(" "));
  }
}
