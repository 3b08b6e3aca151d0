package dev.hookd.index.format;

/** The LMDB databases of an index. A file's number is four bytes. */
public enum Table {
  /** One {@link Header}. */
  HEADER,
  /** A path's hash to its file's number. */
  NUMBERS,
  /** A file's number to its {@link FileRecord}. */
  FILES,
  /** A file's number to its definitions; see {@link OutlineCodec}. */
  OUTLINES,
  /** A file's number to its sites and relations; see {@link SitesCodec}. */
  SITES,
  /** A name, behind its folded spelling, to {@link Postings} of its definitions. */
  NAMES,
  /** A target or a name to {@link Postings} of sites and relations. */
  EDGES,
  /** A file's number to what only the builder reads: its stamp, keys and reads. */
  STATES,
  /** A file's number to its compressed facts. */
  FACTS
}
