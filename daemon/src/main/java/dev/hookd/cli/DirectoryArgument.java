package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.repo.Roots;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The optional {@code DIR} that several commands take. */
final class DirectoryArgument {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The repository (default: the one around the working directory).")
  private @Nullable String directory;

  Optional<String> given() {
    return Optional.ofNullable(directory);
  }

  Path root(Home home) {
    return new Roots(home).named(Hookd.workingDirectory(), given());
  }
}
