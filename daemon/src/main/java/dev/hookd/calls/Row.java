package dev.hookd.calls;

import dev.hookd.model.Site;
import java.util.List;

/**
 * The sites in one function that reach a definition in one way, as notes and queries print them.
 *
 * @param remark as "through Priced.total", or empty
 */
public record Row(
    String caller,
    boolean test,
    String path,
    List<Integer> lines,
    String remark,
    List<Quote> quotes) {

  /** A line of code, ready to print. */
  public record Quote(int line, String code) {
    public void print(Sheet sheet, int depth) {
      sheet.line(depth, line + ": " + code);
    }
  }

  /** The row of one site, with its code if that may be quoted. */
  public static Row of(Code code, Site site, List<String> remarks) {
    return new Row(
        code.labels().callerOf(site),
        code.graph().isInTest(site),
        site.path(),
        List.of(site.line()),
        String.join("; ", remarks),
        code.quotes().codeOf(site).map(text -> new Quote(site.line(), text)).stream().toList());
  }

  public void print(Sheet sheet, int depth) {
    sheet.line(depth, (test ? "test " : "") + caller + "  ").place(path, lines.get(0));
    for (int i = 1; i < lines.size(); i++) {
      sheet.text("," + lines.get(i));
    }
    sheet.text(remark.isEmpty() ? "" : "  (" + remark + ")");
    quotes.forEach(quote -> quote.print(sheet, depth + 1));
  }
}
