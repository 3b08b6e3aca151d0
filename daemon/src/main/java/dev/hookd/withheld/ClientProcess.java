package dev.hookd.withheld;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** A client by the id that it has here. In a sandbox or container it knows itself by another. */
record ClientProcess(long id) {
  private static final Path PROC = Path.of("/proc");
  private static final String OWN_PROCESSES = link(PROC.resolve("self/ns/pid"));
  private static final String OWN_MOUNTS = link(PROC.resolve("self/ns/mnt"));

  /** A sandbox can have a namespace of its own, and still the list of processes from outside. */
  private static final boolean LISTS_OWN_IDS =
      link(PROC.resolve("self")).equals(Long.toString(ProcessHandle.current().pid()));

  /** Empty if it cannot be seen from here, as from inside another container. */
  static Optional<ClientProcess> of(Asker asker) {
    if (asker.namespace().isEmpty() || (LISTS_OWN_IDS && asker.namespace().equals(OWN_PROCESSES))) {
      return Optional.of(new ClientProcess(asker.process()));
    }
    String[] names = Objects.requireNonNullElse(PROC.toFile().list(), new String[0]);
    // A client is among the newest, which are listed last.
    for (int i = names.length - 1; i >= 0; i--) {
      if (Character.isDigit(names[i].charAt(0)) && isAsker(PROC.resolve(names[i]), asker)) {
        return Optional.of(new ClientProcess(Long.parseLong(names[i])));
      }
    }
    return Optional.empty();
  }

  private static boolean isAsker(Path process, Asker asker) {
    try {
      return link(process.resolve("ns/pid")).equals(asker.namespace())
          && Files.readAllLines(process.resolve("status"), ISO_8859_1).stream()
              .anyMatch(line -> line.startsWith("NSpid:") && line.endsWith("\t" + asker.process()));
    } catch (IOException ended) {
      return false;
    }
  }

  /** The top of its file system, if it has one of its own. */
  Optional<Path> separateFiles() {
    Path process = PROC.resolve(Long.toString(id));
    String mounts = OWN_MOUNTS.isEmpty() ? "" : link(process.resolve("ns/mnt"));
    return mounts.isEmpty() || mounts.equals(OWN_MOUNTS)
        ? Optional.empty()
        : Optional.of(process.resolve("root"));
  }

  private static String link(Path path) {
    try {
      return Files.readSymbolicLink(path).toString();
    } catch (IOException notShown) {
      return "";
    }
  }
}
