package dev.hookd.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Writes the compact values that {@link ByteReader} reads. */
public final class ByteWriter {
  /** No text in UTF-8 holds this byte. */
  static final byte END_OF_TERM = (byte) 0xff;

  private byte[] bytes;
  private int size;

  public ByteWriter() {
    this(64);
  }

  public ByteWriter(int capacity) {
    bytes = new byte[capacity];
  }

  public void int8(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  /** One byte for each seven bits, so small for small numbers that are not negative. */
  public void count(int value) {
    reserve(5);
    int rest = value;
    while ((rest & ~0x7f) != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
  }

  /** Small for numbers near zero, of either sign. */
  public void signed(int value) {
    count((value << 1) ^ (value >> 31));
  }

  /** Big-endian, so that keys sort by it. */
  public void int32(int value) {
    reserve(4);
    for (int shift = 24; shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
  }

  public void int64(long value) {
    int32((int) (value >>> 32));
    int32((int) value);
  }

  public void text(String value) {
    block(value.getBytes(UTF_8));
  }

  /** A text with a mark at its end, which deflates better than one behind its length. */
  public void term(String value) {
    raw(value.getBytes(UTF_8));
    int8(END_OF_TERM);
  }

  /** Bytes behind their length. */
  public void block(byte[] value) {
    count(value.length);
    raw(value);
  }

  public void block(ByteWriter value) {
    count(value.size);
    raw(value.bytes, 0, value.size);
  }

  public void raw(byte[] value) {
    raw(value, 0, value.length);
  }

  public void raw(byte[] value, int offset, int length) {
    reserve(length);
    System.arraycopy(value, offset, bytes, size, length);
    size += length;
  }

  public int size() {
    return size;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  public void clear() {
    size = 0;
  }

  /** Not a copy, and longer than {@link #size}. */
  byte[] array() {
    return bytes;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length * 2));
    }
  }
}
