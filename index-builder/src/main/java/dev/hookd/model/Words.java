package dev.hookd.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Words of one file, each with its form and line. A word is known only by its hash, so that the
 * index holds no text of a string or a setting.
 */
public final class Words {
  public static final int HASH_BITS = 36;
  public static final Words NONE = new Words(new long[0]);

  /** Receivers for {@link #computedOn}. */
  public static final String OWN_OBJECT = "self";

  /** Beside {@link #OWN_OBJECT}, where the name may be made to start with an underscore. */
  public static final String OWN_PRIVATE_MEMBER = "self._";

  public static final String CALLED_OBJECT = "called";

  /** Beside {@link #CALLED_OBJECT}, where that is a parameter of no stated class. */
  public static final String GIVEN_OBJECT = "given";

  /** Beside {@link #CALLED_OBJECT} and the name of its class, where that is stated. */
  public static final String TYPED_OBJECT = "typed";

  /** Any object, where the name is put together from a piece in a string. */
  public static final String PIECED_NAME = "pieced";

  public static final String OWN_MODULE = "globals";

  /** No receiver at all, as in PHP's {@code $name()}. */
  public static final String CALLED_NAME = "()";

  private static final int FORM_BITS = 3;
  private static final int LINE_BITS = 22;
  private static final long FIRST_HASH = 0xcbf29ce484222325L;
  private static final int LAST_LINE = (1 << LINE_BITS) - 1;
  private static final WordForm[] FORMS = WordForm.values();

  /** The hash, the form and the line in one number; ascending, without repeats. */
  private final long[] entries;

  private Words(long[] entries) {
    this.entries = entries;
  }

  /** Marks that only some languages write as part of a name, as in {@code $a} or {@code a?}. */
  private static boolean isSigil(byte b) {
    return b == '$' || b == '?' || b == '!' || b == '=' || b == '#' || b == '@' || b == '`';
  }

  /** The word that stands for a look-up by a computed name, on this receiver or, if empty, any. */
  public static String computedOn(String receiver) {
    return receiver + "*";
  }

  /**
   * The word that stands for a string that is just this name, and is passed, stored or returned.
   */
  public static String passed(String name) {
    return "'" + name;
  }

  /** The word that stands for a variable with an object of this class, where it is an argument. */
  public static String given(String type) {
    return "(" + type;
  }

  /** The word that stands for a script's call of this name on what a web view's host gave it. */
  public static String bridged(String name) {
    return "window." + name;
  }

  public static long hash(String word) {
    long hash = FIRST_HASH;
    for (int i = 0; i < word.length(); i++) {
      char next = word.charAt(i);
      if (next > Byte.MAX_VALUE) {
        byte[] utf8 = word.getBytes(UTF_8);
        return hash(utf8, 0, utf8.length);
      }
      hash = hash(hash, (byte) next);
    }
    return stirred(hash);
  }

  /** FNV-1a, stirred so that its high bits depend on the last byte too. */
  public static long hash(byte[] utf8, int start, int end) {
    long hash = FIRST_HASH;
    for (int i = start; i < end; i++) {
      hash = hash(hash, utf8[i]);
    }
    return stirred(hash);
  }

  private static long hash(long before, byte next) {
    return next < 'a' && isSigil(next) ? before : (before ^ next) * 0x100000001b3L;
  }

  private static long stirred(long hash) {
    return ((hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - HASH_BITS);
  }

  /** Stands for a word on a line, whatever its form. */
  static long spot(long hash, int line) {
    return hash << LINE_BITS | Math.min(line, LAST_LINE);
  }

  public int size() {
    return entries.length;
  }

  public long hashAt(int index) {
    return entries[index] >>> (FORM_BITS + LINE_BITS);
  }

  public WordForm formAt(int index) {
    return formOf(entries[index]);
  }

  private static WordForm formOf(long entry) {
    return FORMS[(int) (entry >>> LINE_BITS) & ((1 << FORM_BITS) - 1)];
  }

  public int lineAt(int index) {
    return (int) entries[index] & LAST_LINE;
  }

  public Spots spots() {
    var spots = new Spots();
    for (int i = 0; i < entries.length; i++) {
      spots.add(hashAt(i), lineAt(i), 1 << formAt(i).ordinal());
    }
    return spots;
  }

  public Words without(Spots spots) {
    var kept = new long[entries.length];
    int size = 0;
    for (int i = 0; i < entries.length; i++) {
      if (!spots.has(hashAt(i), lineAt(i))) {
        kept[size++] = entries[i];
      }
    }
    return new Words(Arrays.copyOf(kept, size));
  }

  /**
   * What is left once a binder has had its say. It speaks only for code: a string on a line where
   * the name is a library's may still mean a definition, as in {@code patch("a.get", get)}.
   */
  public Words after(Spots bound, Spots external) {
    var left = new Builder();
    for (int i = 0; i < entries.length; i++) {
      long hash = hashAt(i);
      int line = lineAt(i);
      if (!bound.has(hash, line)) {
        boolean isLibrary = formAt(i).isIdentifier() && external.has(hash, line);
        left.add(hash, isLibrary ? WordForm.LIBRARY : formAt(i), line);
      }
    }
    return left.build();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Words words && Arrays.equals(entries, words.entries);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(entries);
  }

  /** Collects words in any order. */
  public static final class Builder {
    /**
     * Past this many, a word's first line stands for all, which bounds memory by the vocabulary.
     */
    private static final int MOST_WITH_EVERY_LINE = 1 << 18;

    private long[] entries = new long[64];
    private int size;
    private boolean firstOnly;

    public void add(long hash, WordForm form, int line) {
      if (size == entries.length) {
        makeRoom();
      }
      entries[size++] = spot(hash << FORM_BITS | form.ordinal(), line);
    }

    public Words build() {
      compact();
      return new Words(Arrays.copyOf(entries, size));
    }

    private void makeRoom() {
      if (size >= MOST_WITH_EVERY_LINE) {
        firstOnly = true;
        compact();
      }
      if (size > entries.length / 2) {
        entries = Arrays.copyOf(entries, entries.length * 2);
      }
    }

    private void compact() {
      Arrays.sort(entries, 0, size);
      int kept = 0;
      for (int i = 0; i < size; i++) {
        // Each line of an identifier is kept, since a binder may account for the first alone.
        int ignored = firstOnly && !formOf(entries[i]).isIdentifier() ? LINE_BITS : 0;
        if (kept == 0 || entries[i] >>> ignored != entries[kept - 1] >>> ignored) {
          entries[kept++] = entries[i];
        }
      }
      size = kept;
    }
  }
}
