package dev.hookd.builder.facts;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reports what the current thread looks at. A read is a subject (a file, or the project as a whole)
 * and a topic (a name, a body, a key), each hashed. A failed lookup is a read like any other.
 */
public final class Reads {
  /** Takes each read of one thread. */
  public interface Listener {
    void read(long read);
  }

  /** A question that is put to the project as a whole. */
  public enum Question {
    FILE,
    FOLDER_EXISTS,
    FOLDER_ENTRIES,
    FILES_NAMED,
    MANIFEST,
    PUBLISHED,
    IS_PUBLISHED
  }

  /** A thread that holds its listener in a field, which is found faster than a thread's local. */
  public static final class Reader extends Thread {
    private @Nullable Listener listener;

    public Reader(Runnable task, String name, long stackBytes) {
      super(null, task, name, stackBytes);
    }
  }

  private static final int PROJECT = 0;
  private static final int WHOLE_FILE = 0x57484f4c;
  static final int ANY_TOPIC = 0x414e5920;
  private static final ThreadLocal<@Nullable Listener> LISTENER = new ThreadLocal<>();

  private Reads() {}

  public static void listen(@Nullable Listener listener) {
    if (Thread.currentThread() instanceof Reader reader) {
      reader.listener = listener;
    } else {
      LISTENER.set(listener);
    }
  }

  public static @Nullable Listener listener() {
    return Thread.currentThread() instanceof Reader reader ? reader.listener : LISTENER.get();
  }

  /** Runs what only looks at one file's nodes, as a single read of all of that file. */
  public static <T> T ofWhole(FileFacts file, Supplier<T> look) {
    ofCode(file, null);
    Listener listener = listener();
    listen(null);
    try {
      return look.get();
    } finally {
      listen(listener);
    }
  }

  public static void ofProject(Question question, String argument) {
    report(project(question, argument));
  }

  public static long project(Question question, String argument) {
    return pair(PROJECT, Hashes.mix(question.ordinal(), argument.hashCode()));
  }

  static void ofName(FileFacts file, String name) {
    if (!file.isLibrary()) {
      report(name(file, name));
    }
  }

  static void ofMemberList(Decl scope) {
    if (!scope.file().isLibrary()) {
      report(memberList(scope));
    }
  }

  /** A read of anything inside a unit, or, with none, anywhere in the file. */
  static void ofCode(FileFacts file, @Nullable Decl unit) {
    if (!file.isLibrary()) {
      report(code(file, unit));
    }
  }

  static long name(FileFacts file, String name) {
    return pair(file.pathHash, name.hashCode());
  }

  static long memberList(Decl scope) {
    return pair(scope.file().pathHash, ~scope.key);
  }

  static long code(FileFacts file, @Nullable Decl unit) {
    return pair(file.pathHash, unit == null ? WHOLE_FILE : unit.key);
  }

  /** Stands for every read of a file. */
  static long anything(String path) {
    return pair(subjectOf(path), ANY_TOPIC);
  }

  static int subjectOf(String path) {
    return (int) (Hashes.mix64(0, path) >>> 32) | 1;
  }

  static int subject(long read) {
    return (int) (read >>> 32);
  }

  static int topic(long read) {
    return (int) read;
  }

  private static long pair(int subject, int topic) {
    return (long) subject << 32 | Integer.toUnsignedLong(topic);
  }

  private static void report(long read) {
    Listener listener = listener();
    if (listener != null) {
      listener.read(read);
    }
  }
}
