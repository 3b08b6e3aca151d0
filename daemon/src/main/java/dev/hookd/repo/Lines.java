package dev.hookd.repo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** A file's lines, decoded one at a time, since a note quotes only a few of them. */
final class Lines extends AbstractList<String> implements RandomAccess {
  private final byte[] text;
  private int[] ends = new int[256];
  private int count;

  Lines(byte[] utf8) {
    text = utf8;
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '\n') {
        addEnd(i);
      }
    }
    if (text.length > 0 && text[text.length - 1] != '\n') {
      addEnd(text.length);
    }
  }

  private void addEnd(int end) {
    if (count == ends.length) {
      ends = Arrays.copyOf(ends, count * 2);
    }
    ends[count++] = end;
  }

  @Override
  public String get(int index) {
    Objects.checkIndex(index, count);
    int start = index == 0 ? 0 : ends[index - 1] + 1;
    int end = ends[index] > start && text[ends[index] - 1] == '\r' ? ends[index] - 1 : ends[index];
    return new String(text, start, end - start, UTF_8);
  }

  @Override
  public int size() {
    return count;
  }
}
