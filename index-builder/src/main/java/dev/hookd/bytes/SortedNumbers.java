package dev.hookd.bytes;

/**
 * Packs ascending numbers that are spread evenly, as hashes are, in a Rice code: each gap's high
 * bits in unary, and its low bits as they are.
 */
public final class SortedNumbers {
  private SortedNumbers() {}

  /** The numbers must not be negative. */
  public static void write(int[] numbers, ByteWriter out) {
    out.count(numbers.length);
    if (numbers.length == 0) {
      return;
    }
    int meanGap = numbers[numbers.length - 1] / numbers.length;
    int lowBits = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(meanGap | 1);
    out.count(lowBits);
    long pending = 0;
    int pendingBits = 0;
    int previous = 0;
    for (int number : numbers) {
      int gap = number - previous;
      previous = number;
      for (pendingBits += gap >>> lowBits; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
        out.int8((int) pending);
        pending >>>= Byte.SIZE;
      }
      pending |= ((long) (gap & ((1 << lowBits) - 1)) << 1 | 1) << pendingBits;
      pendingBits += lowBits + 1;
    }
    for (; pendingBits > 0; pendingBits -= Byte.SIZE) {
      out.int8((int) pending);
      pending >>>= Byte.SIZE;
    }
  }

  public static int[] read(ByteReader in) {
    var numbers = new int[in.count()];
    int lowBits = numbers.length == 0 ? 0 : in.count();
    long pending = 0;
    int pendingBits = 0;
    int previous = 0;
    for (int i = 0; i < numbers.length; i++) {
      int high = 0;
      while (pending == 0) {
        high += pendingBits;
        pending = in.int8();
        pendingBits = Byte.SIZE;
      }
      int zeros = Long.numberOfTrailingZeros(pending);
      pending >>>= zeros + 1;
      for (pendingBits -= zeros + 1; pendingBits < lowBits; pendingBits += Byte.SIZE) {
        pending |= (long) in.int8() << pendingBits;
      }
      previous += (high + zeros) << lowBits | ((int) pending & ((1 << lowBits) - 1));
      numbers[i] = previous;
      pending >>>= lowBits;
      pendingBits -= lowBits;
    }
    return numbers;
  }
}
