package dev.hookd.benchmark.notes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final Place FUNCTION = new Place("a", 1);
  private static final String RIGHT = "{'file':'b','line':5,'confidence':'exact','kind':'call'}";

  private final CompilerCalls truth = new CompilerCalls();

  @BeforeEach
  void oneCallAmongOtherSites() throws IOException {
    truth.addDefinition(json("{'file':'a','line':1,'kind':'function','name':'f'}"));
    truth.addDefinition(json("{'file':'a','line':9,'kind':'function','name':'f'}"));
    truth.addSite(
        json("{'file':'b','line':5,'kind':'call','name':'f','target_file':'a','target_line':1}"));
    truth.addSite(
        json("{'file':'b','line':3,'kind':'call','name':'g','target_file':'a','target_line':1}"));
    truth.addSite(json("{'file':'b','line':6,'kind':'ref','target_file':'a','target_line':9}"));
  }

  @Test
  void onlyFunctionsThatAreCalledAreDrawn() {
    assertEquals(List.of(FUNCTION), truth.draw(500));
  }

  @Test
  void dispatchedCallsAndReferencesAreNotJudged() throws IOException {
    Verdict verdict =
        judge(
            RIGHT,
            "{'file':'b','line':7,'confidence':'exact','kind':'call','through':'Base.f'}",
            "{'file':'b','line':8,'confidence':'exact','kind':'ref'}");
    assertTrue(verdict.claimed() && verdict.isRight());
  }

  @Test
  void missingAndExtraCallsAreWrong() throws IOException {
    assertEquals(Set.of(new Place("b", 5)), judge().missing());
    Verdict extra = judge(RIGHT, RIGHT.replace("5", "4"));
    assertEquals(Set.of(new Place("b", 4)), extra.extra());
    assertFalse(judge().isRight() || extra.isRight());
  }

  @Test
  void noAnswerClaimsNothing() throws IOException {
    assertFalse(Verdict.of(FUNCTION, json("{}"), truth).claimed());
  }

  private Verdict judge(String... calls) throws IOException {
    String answer = "{'definitions':[{'complete':true,'calls':[" + String.join(",", calls) + "]}]}";
    return Verdict.of(FUNCTION, json(answer), truth);
  }

  private static JsonNode json(String text) throws IOException {
    return new ObjectMapper().readTree(text.replace('\'', '"'));
  }
}
