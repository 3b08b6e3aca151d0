package dev.hookd.tests;

import static dev.hookd.tests.Shop.callIn;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.tests.harness.Sandbox;
import dev.hookd.tests.harness.Scratch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Nothing stale: a note reflects each write that ended before the search. */
class FreshnessTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  private Shop shop;
  private Path root;

  @BeforeEach
  void index(TestInfo test) {
    shop = Shop.indexed(sandbox, test.getTestMethod().orElseThrow().getName());
    root = shop.root();
  }

  @Test
  void newFoldersRenamesAndDeletesShowAtOnce() throws IOException {
    shop.writeCaller("new/deep/quote.py", "quote");
    assertCallers(shop, "quote", "total");

    Files.move(root.resolve("new"), root.resolve("moved"));
    shop.writeCaller("moved/deep/quote.py", "offer");
    assertCallers(shop, "offer", "total");
    assertTrue(noteWithoutHits().contains("moved/deep/quote.py"));

    Scratch.delete(root.resolve("moved"));
    assertCallers(shop, "total");
  }

  @Test
  void editThatKeepsSizeAndTimeShows() throws IOException {
    FileTime time = Files.getLastModifiedTime(root.resolve("bill.py"));
    Files.setLastModifiedTime(shop.writeCaller("bill.py", "gross"), time);
    assertCallers(shop, "gross");
  }

  @Test
  void writeThatNoWatcherReportsIsNeverQuotedFromMemory() throws IOException {
    Path link = Files.createLink(sandbox.folder("links").resolve("bill"), root.resolve("bill.py"));
    assertCallers(shop, "total");
    Files.writeString(link, Shop.caller("gross"));

    String doubtful = sandbox.noteAfter(root, "grep -rl vat .");
    assertFalse(doubtful.contains(callIn("total")) || doubtful.contains(Shop.CURRENT), doubtful);
    assertCallers(shop, "gross");
  }

  @Test
  void branchSwitchShows() {
    commit();
    sandbox.git(root, "checkout", "-qb", "other");
    shop.writeCaller("sub/quote.py", "quote");
    shop.writeCaller("bill.py", "gross");
    commit();
    assertCallers(shop, "gross", "quote");
    sandbox.git(root, "checkout", "-q", "-");
    assertCallers(shop, "total");
  }

  @Test
  void ignoreRulesCountWhereverTheyAre() throws IOException {
    shop.writeCaller("gen/made.py", "made");
    Sandbox.write(root.resolve(".gitignore"), "gen/\n");
    assertCallers(shop, "total");

    Files.delete(root.resolve(".gitignore"));
    assertCallers(shop, "made", "total");
    shop.writeCaller("gen/made.py", "remade");
    assertCallers(shop, "remade", "total");

    Sandbox.write(root.resolve(".git/info/exclude"), "made.py\n");
    assertCallers(shop, "total");
  }

  @Test
  void worktreeIsAnsweredFromItsOwnFilesWhereverTheAgentStands() {
    commit();
    sandbox.git(root, "worktree", "add", "-q", "trees/fix");
    var worktree = new Shop(sandbox, root.resolve("trees/fix"));
    worktree.writeCaller("bill.py", "fixed");

    assertCallers(worktree, "fixed");
    assertCallers(shop, "total");
    assertEquals(Set.of("fixed"), callersIn(shop.noteAfter("grep -rl vat trees/fix")));
  }

  @Test
  void folderThatBecomesARepositoryLeavesTheOuterIndex() {
    var inner = new Shop(sandbox, root.resolve("inner"));
    inner.writeCaller("use.py", "inside");
    assertCallers(shop, "inside", "total");

    sandbox.repository(root.getFileName() + "/inner", "--- tax.py\ndef vat(net):\n    pass\n");
    assertCallers(shop, "total");
    assertCallers(inner, "inside");
  }

  @Test
  void rootThatIsDeletedAndMadeAgainIsWatchedAgain() {
    Scratch.delete(root);
    sandbox.repository(root.getFileName().toString(), "--- tax.py\ndef vat(net):\n    pass\n");
    shop.writeCaller("bill.py", "reborn");
    assertCallers(shop, "reborn");
    shop.writeCaller("bill.py", "edited");
    assertCallers(shop, "edited");
  }

  @Test
  void filesSavedInOtherWaysGiveTheSameNote() throws IOException {
    Path file = root.resolve("請求 書/reçu.py");
    Files.delete(root.resolve("bill.py"));
    String text = "# %s\n" + Shop.caller("total");
    Sandbox.write(file, text.formatted("plain"));
    String clean = noteWithoutHits();
    assertTrue(clean.contains("請求 書/reçu.py") && clean.contains(callIn("total")), clean);

    for (byte[] saved :
        List.of(
            text.replace("\n", "\r\n").getBytes(UTF_8),
            ("\ufeff" + text.strip()).getBytes(UTF_8),
            text.replace("    ", "\t").getBytes(UTF_16),
            text.formatted("reçu à côté").getBytes(ISO_8859_1),
            text.formatted("消費税を計算する").getBytes(Charset.forName("Shift_JIS")))) {
      Files.write(file, saved);
      assertEquals(clean, noteWithoutHits());
    }
  }

  private String noteWithoutHits() {
    return shop.noteAfter("grep -l vat tax.py");
  }

  private void commit() {
    sandbox.git(root, "add", "-A");
    sandbox.git(root, "commit", "-qm", "work");
  }

  private static void assertCallers(Shop shop, String... callers) {
    String note = shop.note();
    assertEquals(Set.of(callers), callersIn(note), note);
  }

  private static Set<String> callersIn(String note) {
    var callers = new TreeSet<String>();
    Pattern.compile("vat\\((\\w+)_net\\)")
        .matcher(note)
        .results()
        .forEach(call -> callers.add(call.group(1)));
    return callers;
  }
}
