package dev.hookd.builder.facts;

/** A set of non-zero ints, without boxing. */
final class IntSet {
  private int[] slots = new int[64];
  private int size;

  /** Returns whether the value is new. */
  boolean add(int value) {
    int mask = slots.length - 1;
    int slot = ((value * 0x9e3779b9) >>> 8) & mask;
    while (slots[slot] != 0) {
      if (slots[slot] == value) {
        return false;
      }
      slot = (slot + 1) & mask;
    }
    slots[slot] = value;
    if (++size * 2 > slots.length) {
      grow();
    }
    return true;
  }

  int[] toArray() {
    var values = new int[size];
    int count = 0;
    for (int value : slots) {
      if (value != 0) {
        values[count++] = value;
      }
    }
    return values;
  }

  private void grow() {
    int[] old = slots;
    slots = new int[old.length * 4];
    size = 0;
    for (int value : old) {
      if (value != 0) {
        add(value);
      }
    }
  }
}
