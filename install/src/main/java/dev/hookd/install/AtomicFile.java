package dev.hookd.install;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;

/** Replaces a file so that a reader, or a crash, finds either all of the old or all of the new. */
final class AtomicFile {
  private static final int MAX_LINKS = 40;

  private AtomicFile() {}

  /** The real path of the file that a path leads to, though that file may not exist yet. */
  static Path target(Path path) throws IOException {
    Path file = path;
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MAX_LINKS) {
        throw new SettingsException("it is a loop of symbolic links");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    Path folder = file.getParent();
    if (Files.exists(file) || folder == null) {
      return file.toRealPath();
    }
    return target(folder).resolve(file.getFileName());
  }

  /** Writes a file that is no link, keeping its mode and, where allowed, its owner. */
  static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Path aside = file.resolveSibling(".hookd-" + UUID.randomUUID());
    try {
      try (var channel = FileChannel.open(aside, CREATE_NEW, WRITE)) {
        if (Files.exists(file)) {
          copyAccess(Files.readAttributes(file, PosixFileAttributes.class), aside);
        }
        for (var rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
          channel.write(rest);
        }
        channel.force(true);
      }
      Files.move(aside, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  private static void copyAccess(PosixFileAttributes old, Path file) throws IOException {
    var view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    view.setPermissions(old.permissions());
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root can give a file away. It becomes the writer's, as with any editor.
    }
  }
}
