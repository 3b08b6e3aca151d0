package dev.hookd.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.search.Searches.Cwd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchesTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          rg aB => LINES /srv/a
          rg aB x ../y /z => LINES /srv/a/x /srv/y /z
          cd x && rg -l aB y => FILES /srv/a/x/y
          cd x && rg aB "$PWD/y" => LINES /srv/a/x/y
          git -C x grep -c aB => COUNTS /srv/a/x
          git grep aB v1.0 -- x => LINES /srv/a/x filtered
          rg aB x/{y,z} => LINES /srv/a/x/y /srv/a/x/z
          grep aB x/*.py => LINES /srv/a/x filtered
          grep aB 'x/[id]/y.ts' => LINES /srv/a/x/[id]/y.ts
          find x -name '*.py' | xargs grep aB => LINES /srv/a/x filtered
          cat x.py | grep aB => LINES /srv/a/x.py
          rg aB -g '*.py' => LINES /srv/a filtered
          rg aB | head => LINES /srv/a filtered
          rg aB | grep -v test => LINES /srv/a filtered
          rg aB | sort => LINES /srv/a
          rg aB | wc -l => COUNTS /srv/a
          rg -q aB => HIDDEN /srv/a
          rg aB > out => HIDDEN /srv/a
          rg aB 2> /dev/null => LINES /srv/a
          rg -l aB | xargs rm => HIDDEN /srv/a
          x=$(rg aB) => HIDDEN /srv/a
          """)
  void tellsWhereItLooksAndWhatItPrints(String command, String expected) {
    Search search = Searches.inShell(command, Path.of("/srv/a"), Cwd.AT_START).searches().get(0);
    String paths = search.paths().stream().map(Path::toString).collect(Collectors.joining(" "));

    assertEquals(expected, search.mode() + " " + paths + (search.filtered() ? " filtered" : ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          cd x/y && rg aB => /srv/x/y => /srv/x/y
          rg aB; cd x/y; rg cD => /srv/x/y => /srv /srv/x/y
          cd x; rg aB; cd .. => /srv => /srv/x
          (cd x && rg aB) => /srv => /srv/x
          cd ../y && rg aB => /srv/y => /srv/y
          cd .. && rg aB => /srv => /srv
          cd $somewhere && rg aB => /srv/x => /srv/x
          cd x && rg foundNothing => /srv => /srv/x
          cd /other && rg aB => /srv => /other
          """)
  void aHostThatReportsWhereTheCommandEndedIsNotMovedTwice(
      String command, String cwd, String directories) {
    assertEquals(
        directories,
        Searches.inShell(command, Path.of(cwd), Cwd.AT_END).searches().stream()
            .map(search -> search.directory().toString())
            .collect(Collectors.joining(" ")));
  }

  @Test
  void linksAreResolvedAndTheTopFolderIsFound(@TempDir Path temp) throws IOException {
    Path root = temp.toRealPath().resolve("real");
    Files.createDirectories(root.resolve(".git"));
    Files.createDirectories(root.resolve("src"));
    Path link = Files.createSymbolicLink(temp.resolve("link"), root);

    String command = "rg aB gone.py; cd $(git rev-parse --show-toplevel); rg aB";
    List<Search> searches = Searches.inShell(command, link.resolve("src"), Cwd.AT_START).searches();

    assertEquals(List.of(root.resolve("src/gone.py")), searches.get(0).paths());
    assertEquals(List.of(root), searches.get(1).paths());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          rg -i aB => true
          rg -S a_b => true
          rg -S aB => false
          rg -i -s a_b => false
          ag a_b => true
          rg '(?i)aB' => true
          """)
  void knowsWhenCaseIsIgnored(String command, boolean ignored) {
    Search search = Searches.inShell(command, Path.of("/"), Cwd.AT_START).searches().get(0);

    assertEquals(ignored, search.symbols().get(0).ignoreCase());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          ls => runs no search
          ls | grep aB => only filters
          rg --files => lists files
          rg 'aB => a quote is not closed
          rg 'aB(' => a group is not closed
          rg -v aB => do not match
          rg -f names => from a file
          rg $name => once the command runs
          rg aB x.log => prose, logs
          rg 'some plain words' => names no symbol
          """)
  void saysWhyThereIsNoSymbol(String command, String part) {
    String reason = Searches.inShell(command, Path.of("/"), Cwd.AT_START).reason();

    assertTrue(reason.contains(part), reason);
  }
}
