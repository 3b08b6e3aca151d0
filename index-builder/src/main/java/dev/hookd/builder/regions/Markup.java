package dev.hookd.builder.regions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hookd.builder.regions.Region.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Cuts HTML, XML and the templates that look like them into regions, in one pass. Comments and
 * style sheets give none, but for the template code in them. What is left open runs to the end.
 */
public final class Markup {
  /** The marks around a template engine's code. */
  private record Delimiter(String open, String close, boolean isComment) {}

  /** One that starts as another does comes before it. */
  private static final List<Delimiter> DELIMITERS =
      List.of(
          new Delimiter("{{--", "--}}", true),
          new Delimiter("{{!", "}}", true),
          new Delimiter("{{/*", "}}", true),
          new Delimiter("{# ", "#}", true),
          new Delimiter("{% comment", "endcomment", true),
          new Delimiter("<%--", "--%>", true),
          new Delimiter("<%#", "%>", true),
          new Delimiter("<?xml", "?>", true),
          new Delimiter("{{", "}}", false),
          new Delimiter("{%", "%}", false),
          new Delimiter("{!!", "!!}", false),
          new Delimiter("<%", "%>", false),
          new Delimiter("<?", "?>", false),
          new Delimiter("${", "}", false),
          new Delimiter("#{", "}", false));

  /** Angular's and Blade's, which run to a brace or the end of the line. */
  private static final List<String> BLOCKS =
      List.of("@if", "@else if", "@for", "@switch", "@case", "@defer", "@let");

  /** As {@code onclick}, {@code (click)}, {@code [value]}, {@code *ngIf} or {@code v-if}. */
  private static final List<String> BINDING_STARTS =
      List.of("on", "ng-", "v-", "x-", "(", "[", "*", "@", ":");

  /** One character for each byte, which keeps the offsets equal. */
  private final String text;

  private final Consumer<Region> out;
  private int at;

  private Markup(String text, Consumer<Region> out) {
    this.text = text;
    this.out = out;
  }

  /** Gives the regions of a range in order. They do not overlap. */
  public static void cut(byte[] utf8, int start, int end, Consumer<Region> out) {
    new Markup(
            new String(utf8, start, end - start, ISO_8859_1),
            r -> out.accept(new Region(r.kind(), start + r.start(), start + r.end(), r.label())))
        .page();
  }

  /** The same lines, with spaces in place of all that is not code. */
  public static byte[] codeIn(byte[] utf8) {
    var code = new ArrayList<Region>();
    cut(
        utf8,
        0,
        utf8.length,
        region -> {
          if (region.kind().isCode()) {
            code.add(region);
          }
        });
    return Region.only(code, utf8);
  }

  private void page() {
    while (at < text.length()) {
      stretch(Kind.TEXT, "", () -> isAtTag() || isAtBlock());
      if (sees("<!--")) {
        passOver("-->");
        at = Math.min(at + "-->".length(), text.length());
      } else if (isAtTag()) {
        element();
      } else if (at < text.length()) {
        block();
      }
    }
  }

  private void block() {
    int start = at;
    while (at < text.length() && !seesOneOf("{\n")) {
      at++;
    }
    add(Kind.TEMPLATE, start, "@");
  }

  private void element() {
    boolean closing = sees("</");
    at += closing ? 2 : 1;
    String name = name(closing ? "/" : "<");
    int attributes = at;
    while (at < text.length() && !sees(">") && !isAtTag()) {
      attribute();
    }
    String label = text.substring(attributes, at).strip();
    if (!sees(">")) {
      return;
    }
    at++;
    if (closing || label.endsWith("/")) {
      return;
    }
    if (name.equalsIgnoreCase("script")) {
      int start = at;
      while (at < text.length() && !sees("</script")) {
        at++;
      }
      add(Kind.SCRIPT, start, label);
    } else if (name.equalsIgnoreCase("style")) {
      style();
    }
  }

  /** In Vue's, {@code v-bind(...)} holds an expression. It is taken to end with its declaration. */
  private void style() {
    while (at < text.length() && !sees("</style")) {
      if (sees("v-bind(")) {
        at += "v-bind(".length();
        at += at < text.length() && seesOneOf("'\"") ? 1 : 0;
        int start = at;
        while (at < text.length() && !seesOneOf(";}\n") && !sees("</style")) {
          at++;
        }
        add(Kind.BINDING, start, "v-bind");
      } else if (!template()) {
        at++;
      }
    }
  }

  private void attribute() {
    if (template()) {
      return;
    }
    String name = name("");
    if (name.isEmpty()) {
      at++;
      return;
    }
    skipSpace();
    if (sees("=")) {
      at++;
      skipSpace();
      boolean isCode = BINDING_STARTS.stream().anyMatch(name::startsWith);
      value(isCode ? Kind.BINDING : Kind.VALUE, name);
    }
  }

  private void value(Kind kind, String name) {
    if (seesOneOf("\"'")) {
      String quote = text.substring(at, ++at);
      stretch(kind, name, () -> sees(quote));
      at = Math.min(at + 1, text.length());
    } else if (sees("{")) {
      braces(name);
    } else {
      stretch(kind, name, () -> seesOneOf(" \t\r\n>"));
    }
  }

  /** A value as JSX, Svelte and Astro write it. */
  private void braces(String name) {
    int start = at;
    int depth = 0;
    do {
      depth += sees("{") ? 1 : sees("}") ? -1 : 0;
      at++;
    } while (at < text.length() && depth > 0);
    add(Kind.BINDING, start, name);
  }

  private String name(String label) {
    int start = at;
    while (at < text.length() && !seesOneOf(" \t\r\n=<>/\"'") && !sees("{{") && !sees("{%")) {
      at++;
    }
    add(Kind.NAME, start, label);
    return text.substring(start, at);
  }

  /** Text of one kind up to its end, around any template code in it. */
  private void stretch(Kind kind, String label, BooleanSupplier isAtEnd) {
    int start = at;
    while (at < text.length() && !isAtEnd.getAsBoolean()) {
      if (delimiter() < 0) {
        at++;
      } else {
        add(kind, start, label);
        template();
        start = at;
      }
    }
    add(kind, start, label);
  }

  /** The engine runs before the browser, so its code counts inside a comment too. */
  private void passOver(String end) {
    while (at < text.length() && !sees(end)) {
      if (!template()) {
        at++;
      }
    }
  }

  /** Takes the template code that starts here, if any does. */
  private boolean template() {
    int found = delimiter();
    if (found < 0) {
      return false;
    }
    Delimiter delimiter = DELIMITERS.get(found);
    int start = at + delimiter.open().length();
    int end = text.indexOf(delimiter.close(), start);
    at = end < 0 ? text.length() : end;
    if (!delimiter.isComment() || end < 0) {
      add(Kind.TEMPLATE, start, delimiter.open());
    }
    at = Math.min(text.length(), at + delimiter.close().length());
    return true;
  }

  private int delimiter() {
    if (seesOneOf("{<$#")) {
      for (int i = 0; i < DELIMITERS.size(); i++) {
        if (text.startsWith(DELIMITERS.get(i).open(), at)) {
          return i;
        }
      }
    }
    return -1;
  }

  private boolean isAtTag() {
    return sees("<")
        && at + 1 < text.length()
        && (Character.isLetter(text.charAt(at + 1)) || sees("</") || sees("<!--"));
  }

  private boolean isAtBlock() {
    return sees("@") && BLOCKS.stream().anyMatch(word -> sees(word + " ") || sees(word + "("));
  }

  private boolean sees(String start) {
    // No start begins with a letter, so most places are ruled out by one comparison.
    return at < text.length()
        && text.charAt(at) == start.charAt(0)
        && text.regionMatches(true, at, start, 0, start.length());
  }

  private boolean seesOneOf(String characters) {
    return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
  }

  private void skipSpace() {
    while (seesOneOf(" \t\r\n")) {
      at++;
    }
  }

  private void add(Kind kind, int start, String label) {
    if (at > start) {
      out.accept(new Region(kind, start, at, label));
    }
  }
}
