package dev.hookd.note;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.calls.SampleRepository;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A name that reaches a look-up by a way which is not traced is owned up to beside "all". */
class UntracedNamesTest {
  private static final String PUMPS =
      """
      --- plant/pump.py
      class Pump:
          def drain(self):
              return self.on_start()
          def on_start(self):
              return 1
          def prime(self):
              return 2
      def night():
          Pump().drain()
      --- plant/pump.js
      export class Pump {
        onStop() { return 1; }
      }
      new Pump().onStop();
      --- plant/Pump.php
      <?php
      class Pump {
          function on_idle() { return 1; }
          function rest() { return $this->on_idle(); }
      }
      --- plant/Pump.java
      package plant;
      public class Pump {
        public int onFault() { return 1; }
        public int getLevel() { return 2; }
        int check() { return onFault() + getLevel(); }
      }
      --- plant/pump.c
      int on_surge(void) { return 1; }
      int main(void) { return on_surge(); }
      --- plant/pump.rs
      fn on_dry() {}
      fn main() { on_dry() }
      --- plant/pump.rb
      class Pump
        def on_leak
          1
        end
        def watch
          on_leak
        end
      end
      """;

  private static final String DISPATCHER =
      """
      --- bus/bus.py
      def run(queue):
          for name in queue.names:
              getattr(queue.target, name)()
      """;

  private static final String ORDER =
      """
      --- desk/desk.py
      def order(queue):
          queue.append("drain")
      """;

  @TempDir Path folder;

  @Test
  void stringThatOnlyALibraryCouldLookUpIsOwnedUpTo() throws IOException {
    assertSays("1 call in all, apart from any through its name in a string", "drain", ORDER);
  }

  @Test
  void stringFarFromALookUpInALargeRepositoryIsOwnedUpTo() throws IOException {
    String filler =
        IntStream.range(0, 310).mapToObj(i -> "--- f/f" + i + ".py\nx = 1\n").collect(joining());
    assertSays("apart from any through its name in a string", "drain", ORDER + DISPATCHER + filler);
  }

  @Test
  void levelAboveOwnsUpToo() throws IOException {
    assertSays(
        "Pump.drain by night pump.py:9, apart from any through its name in a string",
        "on_start",
        ORDER);
  }

  @Test
  void noCallsOwnsUpToALookUpOnAnUnknownObject() throws IOException {
    assertSays(
        "no calls in this repository, apart from any through a computed name", "prime", DISPATCHER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          on_start | py   | on_ | def f(q, e): getattr(q.target, "on_" + e)()
          on_start | py   | on_ | def f(q, e): getattr(q.target, f"on_{e}")()
          on_start | py   | on_ | def f(q, e): getattr(q.target, "_".join(["on", e]))()
          on_start | py   | on_ | def f(q, e): getattr(q.target, "{}_{}".format("on", e))()
          onStop   | js   | on  | export const f = (q, e) => q.target["on" + e]();
          onStop   | js   | on  | export const f = (q, e) => q.target[`on${e}`]();
          on_idle  | php  | on_ | <?php function f($q, $e) { $q->target->{'on_' . $e}(); }
          on_idle  | php  | on_ | <?php function f($q, $e) { $q->target->{"on_$e"}(); }
          on_idle  | php  | on_ | <?php function f($q, $e) { call_user_func([$q->t, 'on_'.$e]); }
          on_leak  | rb   | on_ | def f(q, e); q.target.send("on_#{e}"); end
          on_leak  | rb   | on_ | def f(q, e); q.target.send(["on", e].join("_")); end
          on_surge | h    | on_ | ~#define RUN(e) on_##e()~
          on_dry   | rs   | on_ | macro_rules! run { ($e:ident) => { paste! { [<on_ $e>]() } } }
          onFault  | java | on  | class Bus { Object f(Class<?> c, String e) { return c.getMethod("on" + e); } }
          """)
  void nameBuiltFarAwayIsOwnedUpTo(String name, String ending, String piece, String code)
      throws IOException {
    assertSays(
        "1 call in all, apart from any through a name built from \"" + piece + "\"",
        name,
        "--- bus/Bus." + ending + "\n" + code + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          getLevel | mapper.xml | <if test="level != 0"/>                 | the name "level"
          getLevel | Desk.java  | class Desk { Object o = by("level"); }  | the name "level"
          on_start | desk.js    | rpc.call("onStart");                    | the name "onStart"
          drain    | desk.js    | rpc.call("drain");                      | its name in a string
          """)
  void anotherSpellingOrLanguageIsOwnedUpTo(String name, String file, String code, String way)
      throws IOException {
    assertSays(
        "1 call in all, apart from any through " + way,
        name,
        DISPATCHER + "--- desk/" + file + "\n" + code + "\n");
  }

  @Test
  void comparedStringAndPieceWithoutALookUpLeadNowhere() throws IOException {
    String note =
        note("on_start", "--- desk/desk.py\ndef f(e):\n    return e == 'drain' or 'on_' + e\n");
    assertTrue(note.contains("1 call in all:"), note);
    assertFalse(note.contains("apart from"), note);
  }

  private void assertSays(String words, String name, String files) throws IOException {
    String note = note(name, files);
    assertTrue(note.contains(words), note);
  }

  private String note(String name, String files) throws IOException {
    try (var repository = new SampleRepository(folder, PUMPS + files)) {
      var search = repository.run("grep -rl " + name + " plant");
      return new Notes(() -> Settings.DEFAULT).answer(search, repository).note();
    }
  }
}
