package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.ContentHash;
import dev.hookd.model.Definition;
import dev.hookd.model.Trait;
import java.util.Arrays;
import java.util.Locale;

/** The keys of each {@link Table}. Within a table, no key is the start of another. */
public final class Keys {
  /** Twice this, and a little, fits LMDB's limit of 511 bytes. Longer names are hashed. */
  private static final int LONGEST_NAME = 240;

  /** What the postings under a key of {@link Table#EDGES} are. */
  public enum Edge {
    SITES_TO,
    UNDECIDED,
    SUPERS,
    SUBS,
    /** The files that hold routes or are templates. */
    ROUTES,
    /** All requests, which are matched to routes when they are read. */
    REQUESTS
  }

  private Keys() {}

  public static byte[] header() {
    return new byte[] {1};
  }

  public static byte[] file(int number) {
    var key = new ByteWriter(4);
    key.int32(number);
    return key.toBytes();
  }

  public static byte[] path(String path) {
    var key = new ByteWriter(8);
    key.int64(hash(path));
    return key.toBytes();
  }

  public static byte[] edge(Edge edge, int file, int definitionKey) {
    return edge(edge, (long) file << 32 | Integer.toUnsignedLong(definitionKey));
  }

  /** For a kind of which there is one row. */
  public static byte[] all(Edge edge) {
    return edge(edge, 0);
  }

  public static byte[] undecided(String name) {
    return edge(Edge.UNDECIDED, hash(name));
  }

  public static byte[] words(int bucket) {
    return new byte[] {(byte) (bucket >> Byte.SIZE), (byte) bucket};
  }

  /** Whether {@link Table#NAMES} counts it. */
  public static boolean isUnderItsName(Definition definition) {
    return !definition.kind().isReachedLate() && !definition.is(Trait.UNNAMED);
  }

  /** The folded spelling, a zero, how the name differs from that, a zero. */
  public static byte[] name(String name) {
    var key = new ByteWriter();
    byte[] spelling = spelling(name);
    key.raw(spelling);
    key.count(0);
    Respelling.write(spelling, fitted(name), key);
    key.count(0);
    return key.toBytes();
  }

  /** The start of the keys of all names that begin with this spelling. */
  public static byte[] spelling(String name) {
    return fitted(name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT));
  }

  public static String nameIn(byte[] key) {
    int start = 0;
    while (key[start++] != 0) {}
    return Respelling.read(key, start - 1, new ByteReader(key, start, key.length - 1));
  }

  public static boolean startsWith(byte[] key, byte[] prefix) {
    return key.length >= prefix.length
        && Arrays.equals(key, 0, prefix.length, prefix, 0, prefix.length);
  }

  private static byte[] edge(Edge edge, long subject) {
    var key = new ByteWriter(16);
    key.count(edge.ordinal());
    key.int64(subject);
    return key.toBytes();
  }

  private static byte[] fitted(String text) {
    byte[] bytes = text.replace('\0', ' ').getBytes(UTF_8);
    return bytes.length <= LONGEST_NAME ? bytes : Long.toHexString(hash(text)).getBytes(UTF_8);
  }

  private static long hash(String text) {
    return ContentHash.of(text.getBytes(UTF_8));
  }
}
