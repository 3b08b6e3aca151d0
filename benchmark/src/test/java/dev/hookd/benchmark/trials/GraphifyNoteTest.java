package dev.hookd.benchmark.trials;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GraphifyNoteTest {
  @Test
  void itListsDirectCallsAndQuotesThoseNotShown() throws IOException {
    JsonNode definition =
        Study.JSON.readTree(
            """
        {"name":"vat","file":"tax.py","line":1,"calls":[
         {"file":"a.py","line":3,"caller":"a","kind":"call","confidence":"exact","through":null,"code":"vat(1)"},
         {"file":"b.py","line":4,"caller":"b","kind":"call","confidence":"exact","through":null,"code":"levy(2)"},
         {"file":"c.py","line":5,"caller":"c","kind":"call","confidence":"possible","through":null,"code":"x.vat()"},
         {"file":"d.py","line":6,"caller":"d","kind":"call","confidence":"exact","through":"Tax.vat","code":"t.vat()"},
         {"file":"e.py","line":7,"caller":"e","kind":"ref","confidence":"exact","through":null,"code":"f = vat"}]}
        """);

    assertEquals(
        """
        [code graph]
        vat defined at tax.py:1
          called by a at a.py:3
          called by b at b.py:4: levy(2)""",
        GraphifyNote.of(List.of(definition, definition), "a.py:3:  vat(1)"));
    assertEquals("", GraphifyNote.of(List.of(), ""));
  }
}
