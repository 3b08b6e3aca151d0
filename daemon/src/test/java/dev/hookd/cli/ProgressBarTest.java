package dev.hookd.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.control.ProgressListener.Phase;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  @Test
  void terminalGetsOneLineThatIsErasedAtTheEnd() {
    assertEquals(
        "|Scanning|Parsing  [###############---------------]  50%  1,000/2,000|",
        drawn(true).replace("\r\033[K", "|"));
  }

  @Test
  void pipeGetsNothing() {
    assertEquals("", drawn(false));
  }

  private static String drawn(boolean terminal) {
    var text = new StringWriter();
    try (var bar = new ProgressBar(new PrintWriter(text), terminal)) {
      bar.progress(Phase.SCAN, 0, 0);
      bar.progress(Phase.PARSE, 1000, 2000);
    }
    return text.toString();
  }
}
