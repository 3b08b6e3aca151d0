package dev.hookd.bytes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PackingTest {
  private final Random random = new Random(11);

  @Test
  void sortedNumbersAreReadBackAndNothingBehindThem() {
    for (int round = 0; round < 2_000; round++) {
      int bound = 1 << random.nextInt(31);
      int[] numbers = random.ints(random.nextInt(60), 0, bound).sorted().toArray();
      var out = new ByteWriter();
      SortedNumbers.write(numbers, out);
      out.count(77);

      var in = new ByteReader(out.toBytes());
      assertArrayEquals(numbers, SortedNumbers.read(in));
      assertEquals(77, in.count());
    }
  }

  @Test
  void streamsOfAnySizeAreReadBack() {
    for (int round = 0; round < 200; round++) {
      var contents = new byte[3][];
      var streams = new ByteWriter[contents.length];
      for (int i = 0; i < streams.length; i++) {
        contents[i] = new byte[random.nextInt(1 << random.nextInt(18))];
        if (random.nextBoolean()) {
          random.nextBytes(contents[i]);
        }
        streams[i] = new ByteWriter();
        streams[i].raw(contents[i]);
      }
      var out = new ByteWriter();
      Compression.pack(out, streams);

      ByteReader[] unpacked = Compression.unpack(out.toBytes(), 0, streams.length);
      for (int i = 0; i < streams.length; i++) {
        var read = new byte[contents[i].length];
        for (int at = 0; at < read.length; at++) {
          read[at] = (byte) unpacked[i].int8();
        }
        assertArrayEquals(contents[i], read);
        assertFalse(unpacked[i].hasMore());
      }
    }
  }
}
