package dev.hookd.install;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One settings file as it was read, and as it is to be written. */
final class Draft {
  private static final int MAX_MEGABYTES = 64;

  private final Path file;
  private final Places places;
  private final byte @Nullable [] original;
  private final Encoding encoding;
  private final String originalText;
  private final Receipt receipt;
  private String text;
  private boolean edited;

  /** Reads a file, which must be given by its {@link AtomicFile#target}. */
  Draft(Path file, Places places) throws IOException {
    this.file = file;
    this.places = places;
    this.original = read(file);
    byte[] bytes = original == null ? new byte[0] : original;
    this.encoding = Encoding.of(bytes);
    this.originalText = encoding.decode(bytes);
    this.text = originalText.isBlank() ? "" : originalText;
    this.receipt = text.isEmpty() ? new Receipt() : Receipt.read(Receipt.fileFor(file, places));
    if (original != null && text.isEmpty()) {
      receipt.record(Receipt.BLANK_FILE, originalText);
    } else if (original == null && isEmptyFolder(nearestFolder())) {
      receipt.record(Receipt.EMPTY_FOLDER, nearestFolder().toString());
    }
  }

  String text() {
    return text;
  }

  boolean hasByteOrderMark() {
    return !encoding.mark().isEmpty();
  }

  /** Adds an entry, and says whether that changed anything. */
  boolean add(Entry entry) throws SettingsException {
    return become(entry.add(text, receipt));
  }

  /** Removes an entry, and says whether it was there. A file that never names hookd is not read. */
  boolean remove(Entry entry) throws SettingsException {
    boolean mayHoldIt = text.contains("hookd") || text.contains("hook-client");
    return mayHoldIt && become(entry.remove(text, receipt));
  }

  private boolean become(String next) {
    boolean changed = !next.equals(text);
    text = next;
    edited |= changed;
    return changed;
  }

  boolean isEdited() {
    return edited;
  }

  /** The change as a unified diff. It has no context, since those lines may hold keys. */
  List<String> diff() {
    List<String> before = originalText.lines().toList();
    String name = places.show(file);
    var patch = DiffUtils.diff(before, text.lines().toList());
    return UnifiedDiffUtils.generateUnifiedDiff(
        original == null ? "/dev/null" : name, name, before, patch, 0);
  }

  /** Fails if {@link #write} is sure to. */
  void checkWritable() throws IOException {
    if (!Files.isDirectory(nearestFolder())) {
      throw new SettingsException(places.show(nearestFolder()) + " is not a folder");
    }
    if (!Files.isWritable(nearestFolder()) || (original != null && !Files.isWritable(file))) {
      throw new SettingsException("it is read-only, or its folder is");
    }
  }

  /** Writes the file, or deletes it if it held nothing but hookd's entries. */
  void write() throws IOException {
    if (!Arrays.equals(original, read(file))) {
      throw new SettingsException(places.show(file) + " was changed by another program just now");
    }
    if (!text.isEmpty()) {
      AtomicFile.write(file, encoding.encode(text));
      return;
    }
    Optional<String> blank = receipt.take(Receipt.BLANK_FILE);
    if (blank.isPresent()) {
      AtomicFile.write(file, encoding.encode(blank.get()));
    } else {
      Files.delete(file);
    }
  }

  void writeReceipt() throws IOException {
    receipt.write(Receipt.fileFor(file, places));
  }

  /** Puts back what {@link #write} replaced. */
  void restore() throws IOException {
    if (original == null) {
      Files.deleteIfExists(file);
    } else {
      AtomicFile.write(file, original);
    }
  }

  /** Once the file is gone: the folder that was there, though empty, before it was made. */
  Optional<Path> takeUsersFolder() {
    return Files.exists(file) ? Optional.empty() : receipt.take(Receipt.EMPTY_FOLDER).map(Path::of);
  }

  /** Deletes the folders that held nothing but this file, short of those given. */
  void deleteEmptyFolders(Set<Path> kept) throws IOException {
    for (Path folder = file.getParent();
        folder != null && !kept.contains(folder) && isEmptyFolder(folder);
        folder = folder.getParent()) {
      Files.delete(folder);
    }
  }

  private Path nearestFolder() {
    Path folder = file;
    while (folder.getParent() != null && (folder.equals(file) || !Files.exists(folder))) {
      folder = folder.getParent();
    }
    return folder;
  }

  private static boolean isEmptyFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (var children = Files.newDirectoryStream(folder)) {
      return !children.iterator().hasNext();
    }
  }

  private static byte @Nullable [] read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return null;
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new SettingsException("it is not a file that can be read");
    }
    if (Files.size(file) > MAX_MEGABYTES << 20) {
      throw new SettingsException("it is larger than " + MAX_MEGABYTES + " MB");
    }
    return Files.readAllBytes(file);
  }
}
