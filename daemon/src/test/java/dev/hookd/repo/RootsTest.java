package dev.hookd.repo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RootsTest {
  private Path scratch;
  private Path shop;
  private Roots roots;

  @BeforeEach
  void registerARepository(@TempDir Path folder) throws IOException {
    scratch = folder.toRealPath();
    roots = new Roots(Home.under(scratch.resolve("home")));
    shop = roots.register(repository("shop"));
  }

  @Test
  void pathsThatAreLinkedOrGoneBelongToTheRealRoot() throws IOException {
    Path link = Files.createSymbolicLink(scratch.resolve("link"), shop);
    assertEquals(Optional.of(shop), roots.served(link.resolve("no/such/file.py")));
  }

  @Test
  void worktreeOfARegisteredRootIsServed() throws IOException {
    Path gitDir = shop.resolve(".git/worktrees/fix");
    write(gitDir.resolve("HEAD"), "");
    write(gitDir.resolve("commondir"), "../..");
    write(gitDir.resolve("gitdir"), scratch + "/fix/.git");
    write(scratch.resolve("fix/.git"), "gitdir: " + gitDir);
    assertEquals(Optional.of(scratch.resolve("fix")), roots.served(scratch.resolve("fix")));
  }

  @Test
  void nestedRepositoryIsServedUnlessItIsIgnored() throws IOException {
    Path library = repository("shop/vendor/library");
    assertEquals(Optional.of(library), roots.served(library));
    write(shop.resolve(".gitignore"), "vendor/");
    assertEquals(Optional.empty(), roots.served(library));
  }

  @Test
  void otherRepositoriesAreNotServed() throws IOException {
    assertEquals(Optional.empty(), roots.served(repository("other")));
  }

  @Test
  void homeFolderIsIndexedOnlyWhenNamed() throws IOException {
    Path home = repository("home");
    Path inside = Files.createDirectories(home.resolve("Downloads"));
    assertEquals(Optional.empty(), roots.toStart(inside, Optional.empty()));
    assertThrows(Failure.class, () -> roots.implied(inside));
    assertEquals(home, roots.named(inside, Optional.of("..")));
  }

  private Path repository(String name) throws IOException {
    write(scratch.resolve(name + "/.git/HEAD"), "");
    return scratch.resolve(name);
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
