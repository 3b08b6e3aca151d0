package dev.hookd.watch;

import static dev.hookd.watch.FsEvents.CREATED;
import static dev.hookd.watch.FsEvents.IS_FOLDER;
import static dev.hookd.watch.FsEvents.MUST_SCAN_SUBFOLDERS;
import static dev.hookd.watch.FsEvents.RENAMED;
import static dev.hookd.watch.RecordedTree.LOST_TRACK;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FsEventsTest {
  private static final int MODIFIED = 0x1000;

  @TempDir private Path scratch;

  @Test
  void reportsFilesAndMovedFolders() throws IOException {
    assertEquals(Set.of("a/x.py"), reports("root/a/x.py", MODIFIED));
    assertEquals(Set.of("a"), reports("root/a", IS_FOLDER | RENAMED));
  }

  @Test
  void isSilentOnWhatCannotMatter() throws IOException {
    assertEquals(Set.of(), reports("root/a", IS_FOLDER | MODIFIED));
    assertEquals(Set.of(), reports("root/.git/index", CREATED));
    assertEquals(Set.of(), reports("root/build/rules", CREATED));
    assertEquals(Set.of(), reports("cookies/1", CREATED));
  }

  @Test
  void losesTrackOnDroppedEventsNewRulesAndNewRepositories() throws IOException {
    assertEquals(Set.of(LOST_TRACK), reports("root", MUST_SCAN_SUBFOLDERS));
    assertEquals(Set.of(LOST_TRACK), reports("root/a/rules", MODIFIED));
    assertEquals(Set.of(LOST_TRACK), reports("root/a/.git", IS_FOLDER | CREATED));
  }

  private Set<String> reports(String path, int flags) throws IOException {
    Path root = scratch.resolve("root");
    var tree = new RecordedTree(root);
    new FsEvents(root, new Cookies(scratch.resolve("cookies")), tree, tree)
        .accept(new String[] {scratch.resolve(path).toString()}, new int[] {flags});
    return tree.takeReports();
  }
}
