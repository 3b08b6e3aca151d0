package dev.hookd.query;

import dev.hookd.home.Failure;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Opens git repositories for reading objects and nothing else. Left alone, JGit runs {@code git} to
 * find the system's configuration, and writes probe files to time the file system. Its working-tree
 * iterators run the filters that a repository configures, so they must not be used either.
 */
final class SealedGit {
  static {
    SystemReader.setInstance(new WithoutConfiguration(SystemReader.getInstance()));
  }

  private SealedGit() {}

  /** The repository that holds a folder. */
  static Repository open(Path folder) throws IOException {
    var builder = new FileRepositoryBuilder();
    for (Path tree = folder; tree != null; tree = tree.getParent()) {
      if (tree.resolve(".git").toFile().exists()) {
        return builder.setWorkTree(tree.toFile()).setMustExist(true).build();
      }
    }
    throw new Failure(folder + " is not in a git repository; name a SYMBOL instead of a diff");
  }

  private static final class WithoutConfiguration extends SystemReader.Delegate {
    WithoutConfiguration(SystemReader usual) {
      super(usual);
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS fs) {
      return new Fixed(parent, fs);
    }

    @Override
    public FileBasedConfig openSystemConfig(Config parent, FS fs) {
      return new Fixed(parent, fs);
    }

    @Override
    public FileBasedConfig openJGitConfig(Config parent, FS fs) {
      return new Fixed(parent, fs);
    }
  }

  /** Empty, but for a clock resolution that is coarse enough for any file system. */
  private static final class Fixed extends FileBasedConfig {
    Fixed(Config parent, FS fs) {
      super(parent, null, fs);
    }

    @Override
    public @Nullable String getString(String section, String subsection, String name) {
      return ConfigConstants.CONFIG_FILESYSTEM_SECTION.equals(section) ? "2 seconds" : null;
    }

    @Override
    public void load() {}

    @Override
    public void save() {}

    @Override
    public boolean isOutdated() {
      return false;
    }
  }
}
