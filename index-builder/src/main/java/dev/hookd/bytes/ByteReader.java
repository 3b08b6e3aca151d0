package dev.hookd.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Reads what {@link ByteWriter} wrote, from bytes whose checksum has been checked. */
public final class ByteReader {
  private final byte[] bytes;
  private final int end;
  private int position;

  public ByteReader(byte[] bytes) {
    this(bytes, 0);
  }

  public ByteReader(byte[] bytes, int position) {
    this(bytes, position, bytes.length);
  }

  public ByteReader(byte[] bytes, int position, int end) {
    this.bytes = bytes;
    this.end = end;
    this.position = position;
  }

  /** Another reader of the same bytes. */
  public ByteReader at(int otherPosition) {
    return new ByteReader(bytes, otherPosition, end);
  }

  public int int8() {
    return bytes[position++] & 0xff;
  }

  public int count() {
    byte first = bytes[position++];
    return first >= 0 ? first : restOfCount(first & 0x7f);
  }

  private int restOfCount(int start) {
    int value = start;
    for (int shift = 7; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public int signed() {
    int folded = count();
    return (folded >>> 1) ^ -(folded & 1);
  }

  public int int32() {
    int value = 0;
    for (int i = 0; i < Integer.BYTES; i++) {
      value = value << 8 | (bytes[position++] & 0xff);
    }
    return value;
  }

  public long int64() {
    return (long) int32() << 32 | Integer.toUnsignedLong(int32());
  }

  public String text() {
    int length = count();
    position += length;
    return new String(bytes, position - length, length, UTF_8);
  }

  /** A count, and that many texts. */
  public String[] texts() {
    var texts = new String[count()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = text();
    }
    return texts;
  }

  /** Reads what {@link ByteWriter#term} wrote. */
  public String term() {
    int start = position;
    skipTerm();
    return SharedText.of(bytes, start, position - 1);
  }

  public void skipTerm() {
    int at = position;
    while (bytes[at] != ByteWriter.END_OF_TERM) {
      at++;
    }
    position = at + 1;
  }

  public void skipTerms(int count) {
    position = ByteSearch.after(bytes, ByteWriter.END_OF_TERM, count, position);
  }

  /** Whether the term at a position is this one, given in UTF-8. */
  public boolean hasTermAt(int start, byte[] term) {
    int stop = start + term.length;
    return stop < end
        && bytes[stop] == ByteWriter.END_OF_TERM
        && Arrays.equals(bytes, start, stop, term, 0, term.length);
  }

  /** Whether the text at a position is this one, given in UTF-8. Moves this reader. */
  public boolean hasTextAt(int start, byte[] text) {
    position = start;
    return count() == text.length
        && Arrays.equals(bytes, position, position + text.length, text, 0, text.length);
  }

  public byte[] block() {
    int length = count();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  public void skipBlock() {
    skip(count());
  }

  public void skip(int length) {
    position += length;
  }

  public int position() {
    return position;
  }

  public boolean hasMore() {
    return position < end;
  }
}
