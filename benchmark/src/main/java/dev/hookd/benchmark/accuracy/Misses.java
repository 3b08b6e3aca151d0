package dev.hookd.benchmark.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Prints a repeatable sample of a score's wrong edges and missed calls, with their source. */
final class Misses {
  private static final int LONGEST_QUOTE = 160;

  private Misses() {}

  static void print(Score score, int limit, Path corpus, PrintWriter out) throws IOException {
    for (Score.Judged wrong : sample("wrong", score.wrong(), limit, out)) {
      print(wrong.site(), corpus, out);
      out.println("    got  " + wrong.edge().target());
    }
    for (Site missed : sample("missed", score.missed(), limit, out)) {
      print(missed, corpus, out);
    }
    out.flush();
  }

  private static <T> List<T> sample(String title, List<T> all, int limit, PrintWriter out) {
    var shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(0));
    int shown = Math.min(limit, all.size());
    out.println("-- " + title + ": " + shown + " of " + all.size());
    return shuffled.subList(0, shown);
  }

  private static void print(Site site, Path corpus, PrintWriter out) throws IOException {
    String text = new String(Files.readAllBytes(corpus.resolve(site.at().file())), UTF_8);
    String quote = text.lines().skip(site.at().number() - 1L).findFirst().orElse("").strip();
    out.println(site.at() + " " + site.kind() + " " + site.name());
    out.println("    | " + quote.substring(0, Math.min(LONGEST_QUOTE, quote.length())));
    out.println(
        "    want "
            + site.targetName()
            + " "
            + (site.isInside() ? site.target() : "(external or local)"));
  }
}
