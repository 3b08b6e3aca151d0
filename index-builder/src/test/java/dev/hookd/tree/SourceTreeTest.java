package dev.hookd.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceTreeTest {
  @TempDir Path scratch;

  @Test
  void listsWhatGitLists() throws Exception {
    var repo =
        Repository.of(
            scratch,
            """
            --- .gitignore
            /build/
            *.gen.py
            !keep.gen.py
            docs/**/draft*
            \\#odd.py
            !by-exclude-kept.py
            vendor/*
            !vendor/ours/
            --- lib/.gitignore
            !*.gen.py\r
            /local.py\r
            """);
    for (String path :
        """
        a.py build/b.py lib/build/c.py x.gen.py keep.gen.py lib/y.gen.py lib/local.py #odd.py
        lib/deep/local.py docs/a/b/draft1.py docs/final.py by-exclude.py by-exclude-kept.py
        by-global.py vendor/theirs/v.py vendor/ours/v.py build/keep.gen.py
        """
            .split("\\s+")) {
      repo.write(path, "");
    }
    git(repo.root, "init", "-q");
    repo.write(".git/info/exclude", "by-exclude*\n");
    Files.writeString(scratch.resolve(".gitconfig"), "[core]\n excludesFile = ~/ignores\n");
    Files.writeString(scratch.resolve("ignores"), "by-global.py\n");

    List<String> byGit = git(repo.root, "ls-files", "-co", "--exclude-standard");

    assertEquals(10, byGit.size());
    assertEquals(byGit.stream().sorted().toList(), filesOf(repo.root));
    assertEquals(
        List.of(".gitignore", "build/c.py", "deep/local.py", "y.gen.py"),
        filesOf(repo.root.resolve("lib")));
  }

  @Test
  void ownIgnoreFileOnlyLeavesOutMore() throws IOException {
    var repo =
        Repository.of(
            scratch,
            """
            --- .gitignore
            secret.py
            --- .hookdignore
            !secret.py
            old/
            --- old/a.py
            --- secret.py
            --- b.py
            """);
    repo.write(".gitignore", "\uFEFFsecret.py");

    assertEquals(List.of(".gitignore", ".hookdignore", "b.py"), filesOf(repo.root));
  }

  @Test
  void leavesOutLinksAndNestedRepositories() throws Exception {
    var repo = Repository.of(scratch, "--- a.py\n--- inner/b.py\n");
    Files.writeString(Files.createDirectory(scratch.resolve("outside")).resolve("c.py"), "");
    Files.createSymbolicLink(repo.root.resolve("linked"), scratch.resolve("outside"));
    Files.createSymbolicLink(repo.root.resolve("c.py"), scratch.resolve("outside/c.py"));
    git(repo.root.resolve("inner"), "init", "-q");

    assertEquals(List.of("a.py"), filesOf(repo.root));
    for (String path : List.of("linked/c.py", "inner/b.py", "../outside/c.py", "/etc/passwd")) {
      assertTrue(SourceTree.of(repo.root).isIgnored(path, false), path);
    }
  }

  @Test
  void findsWorktreesFromEitherSide() throws Exception {
    Path main = Repository.of(scratch, "--- a.py\n").root;
    git(main, "init", "-q");
    git(main, "-c", "user.name=t", "-c", "user.email=t@t", "commit", "-qm", "x", "--allow-empty");
    git(main, "worktree", "add", "-q", "../side");
    Path side = main.resolveSibling("side");

    assertEquals(List.of(main, side), GitLayout.at(main).orElseThrow().worktrees());
    assertEquals(List.of(main, side), GitLayout.at(side).orElseThrow().worktrees());
    assertEquals(side, GitLayout.enclosing(side.resolve("x/y")).orElseThrow().root());
  }

  private List<String> filesOf(Path root) {
    var files = new TreeSet<String>();
    SourceTree.of(root, Map.of("HOME", scratch.toString())).walk("", folder -> {}, files::add);
    return List.copyOf(files);
  }

  private List<String> git(Path folder, String... arguments) throws Exception {
    var builder = new ProcessBuilder("git").directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().keySet().removeIf(name -> name.matches("GIT_.*|XDG_.*"));
    builder.environment().put("HOME", scratch.toString());
    Process process = builder.start();
    List<String> lines = process.inputReader().lines().toList();
    assertEquals(0, process.waitFor());
    return lines;
  }
}
