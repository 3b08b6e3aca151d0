package dev.hookd.control;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An optimised build of tree-sitter's core, which parses over twice as fast as the bundled one. On
 * Linux the loader can put it in front of that one. The builder checks it before use, and the
 * supervisor drops it after any crash.
 */
public final class OptimisedCore {
  /** Set for a builder that must check its core. */
  public static final String CHECK_PROPERTY = "hookd.checkCore";

  private static final String FILE_NAME = "libtree-sitter.so";

  private OptimisedCore() {}

  /** The file that {@code HOOKD_TREE_SITTER_CORE} names, else the one beside hookd's jar. */
  static Optional<Path> find() {
    String named = System.getenv("HOOKD_TREE_SITTER_CORE");
    Path jar = Path.of(System.getProperty("java.class.path").split(File.pathSeparator)[0]);
    Path library = named == null ? jar.resolveSibling(FILE_NAME) : Path.of(named);
    return System.getProperty("os.name").equals("Linux") && Files.isRegularFile(library)
        ? Optional.of(library.toAbsolutePath())
        : Optional.empty();
  }

  /** The loader splits its list at spaces, so the library is named through a link. */
  static void preload(Path library, ProcessBuilder builder) throws IOException {
    Files.createSymbolicLink(builder.directory().toPath().resolve(FILE_NAME), library);
    builder
        .environment()
        .merge("LD_PRELOAD", "./" + FILE_NAME, (others, own) -> own + " " + others);
    builder.command().add(builder.command().indexOf("-cp"), "-D" + CHECK_PROPERTY + "=true");
  }
}
