package dev.hookd.prompt;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AskTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '%',
      textBlock =
          """
          Who calls total?                                  => RELATIONS   => total
          how does submit reach convert?                    => EXPLANATION => submit convert
          How does Cart.add get to Rates.convert now?       => EXPLANATION => add convert
          Which steps does vat_of go through?               => EXPLANATION => vat_of
          What is the path from that call of vat_of to disk? => EXPLANATION => vat_of
          Trace how newCart(a).total reaches my method      => EXPLANATION => newCart total
          List what depends on Cart::total, please          => RELATIONS   => total
          We use vat_of. What is wrong with the build?      => UNCLEAR     => vat_of
          Rename `total` to sumUp and update its callers    => WORK        => total sumUp
          Deploy with --dry_run to https://a.example/my_app => UNCLEAR     => %%
          Move the TypeScript docs to GitHub                => WORK        => %%
          """)
  void readsThePurposeAndTheNames(String prompt, Purpose purpose, String names) {
    Ask ask = Ask.of(prompt);
    assertEquals(purpose, ask.purpose());
    assertEquals(names, ask.mentions().stream().map(Ask.Mention::name).collect(joining(" ")));
  }

  @Test
  void anOrderOnTheAnswerLeavesAQuestionAQuestion() {
    assertEquals(Purpose.RELATIONS, Ask.of("Who calls vat_of?\n\nWrite them as a list.").purpose());
  }

  @Test
  void ofAHugePromptBothEndsAreRead() {
    Ask ask =
        Ask.of(
            "See first_one "
                + "word ".repeat(100_000)
                + "lost_one "
                + "word ".repeat(100_000)
                + "last_one");
    assertEquals(
        List.of("first_one", "last_one"), ask.mentions().stream().map(Ask.Mention::name).toList());
  }
}
