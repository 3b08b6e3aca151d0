package dev.hookd.builder.testing;

import dev.hookd.builder.syntax.Grammar;
import dev.hookd.builder.syntax.Parser;

/** Prints what a grammar, such as "Java", makes of standard input: an aid to extractor writers. */
public final class ShowTree {
  private ShowTree() {}

  public static void main(String[] args) throws Exception {
    System.out.print(
        Parser.parse(Grammar.named(args[0]), System.in.readAllBytes()).root().outline());
  }
}
