package dev.hookd.text;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Packs a file's words, each as its bucket, which is the top of its hash, the rest of the hash, and
 * its uses. The index has a row for each bucket: a key for each word would make the index of a data
 * file larger than the file.
 *
 * <p>Uses are a group for each form: a byte with the form and the count of lines, and the lines.
 */
public final class WordsCodec {
  private static final int REST_BITS = 24;
  public static final int BUCKETS = 1 << (Words.HASH_BITS - REST_BITS);

  /** A group's first byte has room for this count of lines, which then means "and so many". */
  private static final int MANY = 15;

  private static final int MORE_GROUPS = 16;
  private static final int FORM_SHIFT = 5;
  private static final WordForm[] FORMS = WordForm.values();

  /** Takes each word in order, with the range of the packed bytes that holds its uses. */
  public interface Visitor {
    void word(int bucket, int rest, int start, int end);
  }

  private WordsCodec() {}

  public static int bucketOf(long hash) {
    return (int) (hash >>> REST_BITS);
  }

  public static int restOf(long hash) {
    return (int) hash & ((1 << REST_BITS) - 1);
  }

  public static byte[] encode(Words words) {
    var out = new ByteWriter(words.size() * 6 + 1);
    int bucket = 0;
    int at = 0;
    while (at < words.size()) {
      long hash = words.hashAt(at);
      out.count(bucketOf(hash) - bucket);
      bucket = bucketOf(hash);
      writeRest(restOf(hash), out);
      while (at < words.size() && words.hashAt(at) == hash) {
        at = writeGroup(words, at, out);
      }
    }
    return out.toBytes();
  }

  public static void addTo(Words.Builder words, byte[] packed) {
    forEachWord(
        packed,
        (bucket, rest, start, unusedEnd) -> {
          long hash = (long) bucket << REST_BITS | rest;
          readUses(
              new ByteReader(packed, start),
              (form, lines) -> lines.forEach(line -> words.add(hash, form, line)));
        });
  }

  public static void forEachWord(byte[] packed, Visitor visitor) {
    int bucket = 0;
    for (var in = new ByteReader(packed); in.hasMore(); ) {
      bucket += in.count();
      int rest = readRest(in);
      int start = in.position();
      skipUses(in);
      visitor.word(bucket, rest, start, in.position());
    }
  }

  public static void writeRest(int rest, ByteWriter out) {
    out.int8(rest >> 16);
    out.int8(rest >> 8);
    out.int8(rest);
  }

  public static int readRest(ByteReader in) {
    return in.int8() << 16 | in.int8() << 8 | in.int8();
  }

  public static void readUses(ByteReader in, BiConsumer<WordForm, List<Integer>> visitor) {
    int head;
    do {
      head = in.int8();
      int count = lineCount(head, in);
      var lines = new ArrayList<Integer>(count);
      int line = 0;
      while (lines.size() < count) {
        line += in.count();
        lines.add(line);
      }
      visitor.accept(FORMS[head >> FORM_SHIFT], lines);
    } while ((head & MORE_GROUPS) != 0);
  }

  public static void skipUses(ByteReader in) {
    int head;
    do {
      head = in.int8();
      for (int left = lineCount(head, in); left > 0; left--) {
        in.count();
      }
    } while ((head & MORE_GROUPS) != 0);
  }

  private static int writeGroup(Words words, int start, ByteWriter out) {
    long hash = words.hashAt(start);
    WordForm form = words.formAt(start);
    int end = start;
    while (end < words.size() && words.hashAt(end) == hash && words.formAt(end) == form) {
      end++;
    }
    int more = end < words.size() && words.hashAt(end) == hash ? MORE_GROUPS : 0;
    out.int8(form.ordinal() << FORM_SHIFT | more | Math.min(end - start, MANY));
    if (end - start >= MANY) {
      out.count(end - start - MANY);
    }
    for (int at = start; at < end; at++) {
      out.count(words.lineAt(at) - (at == start ? 0 : words.lineAt(at - 1)));
    }
    return end;
  }

  private static int lineCount(int head, ByteReader in) {
    return (head & MANY) == MANY ? MANY + in.count() : head & MANY;
  }
}
