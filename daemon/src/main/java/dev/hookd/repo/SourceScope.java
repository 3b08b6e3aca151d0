package dev.hookd.repo;

import dev.hookd.control.Relevance;
import dev.hookd.tree.SourceTree;
import dev.hookd.watch.Scope;
import dev.hookd.withheld.Withheld;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Has a watcher follow what the builder would read, by the builder's own rules. */
final class SourceScope implements Scope {
  private final Path root;
  private @Nullable SourceTree tree;

  SourceScope(Path root) {
    this.root = root;
  }

  @Override
  public boolean covers(String path, boolean isFolder) {
    return isFolder
        ? !tree().isExcludedFolder(path)
        : Relevance.matters(path) && !tree().isIgnored(path, false);
  }

  @Override
  public boolean isNestedRepository(String folder) {
    return tree().isIgnored(folder, true);
  }

  @Override
  public boolean isRuleFile(String name) {
    return SourceTree.isRuleFile(name) || Withheld.isRuleFile(name);
  }

  @Override
  public void reload() {
    tree = null;
  }

  private SourceTree tree() {
    if (tree == null) {
      tree = SourceTree.of(root);
    }
    return tree;
  }
}
