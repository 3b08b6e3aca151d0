package dev.hookd.index.format;

/** The kinds of row in an index. A file's number is four bytes. */
public enum Table {
  /** One {@link Header}. */
  HEADER,
  /** A path's hash to its file's number. */
  NUMBERS,
  /** A file's number to its {@link FileRecord}. */
  FILES,
  /** A file's number to its definitions; see {@link StoredOutline}. */
  OUTLINES,
  /** A file's number to its sites and relations; see {@link SitesCodec}. */
  SITES,
  /** A name, behind its folded spelling, to {@link Postings} of how many definitions it has. */
  NAMES,
  /** A target or a name to {@link Postings} of sites and relations. */
  EDGES,
  /** The top of a word's hash to a {@link WordRow}. */
  WORDS,
  /** A file's number to a checksum of its words, and the rows that hold them. */
  WORD_RECEIPTS,
  /** A file's number to what only the builder reads: its stamp, keys and reads. */
  STATES,
  /** A number to reads that several files' states refer to. */
  SHARED_READS,
  /** A file's number to its compressed facts, or a stub if there is no room for them. */
  FACTS;

  /** All tables share one order of keys, in which each has its own first byte. */
  byte[] qualify(byte[] key) {
    var whole = new byte[key.length + 1];
    whole[0] = (byte) ordinal();
    System.arraycopy(key, 0, whole, 1, key.length);
    return whole;
  }
}
