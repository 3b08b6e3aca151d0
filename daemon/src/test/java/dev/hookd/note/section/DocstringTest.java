package dev.hookd.note.section;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class DocstringTest {
  @Test
  void aCommentMayEndTheHeader() {
    List<String> lines =
        List.of("def f():  # noqa", "'''Example:", "'''", "run()", "sql = '''", "x'''");
    assertEquals(lines.subList(1, 3), Docstring.in(lines));
  }

  @Test
  void quotesThatCloseADecoratorsStringOpenNothing() {
    List<String> lines = List.of("@doc('''Example:", "''')", "def f():", "return '''");
    assertEquals(List.of(), Docstring.in(lines));
  }

  @Test
  void aStringAfterAStatementIsCode() {
    assertEquals(List.of(), Docstring.in(List.of("def f():", "run()", "'''", "'''")));
  }
}
