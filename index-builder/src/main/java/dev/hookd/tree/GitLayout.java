package dev.hookd.tree;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a working tree keeps its git files. All paths are real.
 *
 * @param gitDir this working tree's own folder
 * @param commonDir the folder that it shares with the repository's other working trees
 */
public record GitLayout(Path root, Path gitDir, Path commonDir) {
  private static final String POINTER = "gitdir:";

  /** The layout if this very folder is the top of a working tree. */
  public static Optional<GitLayout> at(Path folder) {
    Path dotGit = folder.resolve(".git");
    if (!Files.exists(dotGit)) {
      return Optional.empty();
    }
    try {
      String pointer = SmallFiles.text(dotGit).strip();
      Path gitDir =
          pointer.startsWith(POINTER)
              ? folder.resolve(pointer.substring(POINTER.length()).strip())
              : dotGit;
      if (!Files.exists(gitDir.resolve("HEAD"))) {
        return Optional.empty();
      }
      Path common = gitDir.resolve(SmallFiles.text(gitDir.resolve("commondir")).strip());
      return Optional.of(
          new GitLayout(folder.toRealPath(), gitDir.toRealPath(), common.toRealPath()));
    } catch (IOException | InvalidPathException broken) {
      return Optional.empty();
    }
  }

  /** The innermost working tree that holds a real path. */
  public static Optional<GitLayout> enclosing(Path path) {
    for (Path folder = path.toAbsolutePath(); folder != null; folder = folder.getParent()) {
      Optional<GitLayout> layout = at(folder);
      if (layout.isPresent()) {
        return layout;
      }
    }
    return Optional.empty();
  }

  /** The roots of all the repository's working trees that exist, the main one first. */
  public List<Path> worktrees() {
    var candidates = new ArrayList<>(List.of(commonDir.resolve("..")));
    try (Stream<Path> entries = Files.list(commonDir.resolve("worktrees"))) {
      for (Path entry : entries.sorted().toList()) {
        Path dotGit = entry.resolve(SmallFiles.text(entry.resolve("gitdir")).strip());
        candidates.add(dotGit.resolveSibling(".").normalize());
      }
    } catch (IOException | InvalidPathException none) {
      // A repository without linked working trees has no such folder.
    }
    candidates.add(root);
    return candidates.stream()
        .flatMap(folder -> at(folder).stream())
        .filter(layout -> layout.commonDir.equals(commonDir))
        .map(GitLayout::root)
        .distinct()
        .toList();
  }
}
