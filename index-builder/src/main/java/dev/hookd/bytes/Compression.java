package dev.hookd.bytes;

import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Deflates a row that is made of streams, each of which holds one kind of value. */
public final class Compression {
  /** Deflating fewer bytes gains next to nothing. */
  private static final int LEAST_DEFLATED = 96;

  /** A stream of this size repays a code of its own. */
  private static final int LEAST_CODED_APART = 600;

  private static final ThreadLocal<Compression> OF_THREAD =
      ThreadLocal.withInitial(Compression::new);
  private static final ThreadLocal<Inflater> INFLATER =
      ThreadLocal.withInitial(() -> new Inflater(true));

  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
  private final byte[] chunk = new byte[1 << 14];

  private Compression() {}

  /** Nothing may be written behind the streams. */
  public static void pack(ByteWriter out, ByteWriter... streams) {
    int total = 0;
    for (ByteWriter stream : streams) {
      out.count(stream.size());
      total += stream.size();
    }
    if (total >= LEAST_DEFLATED) {
      OF_THREAD.get().deflate(streams, total, out);
      return;
    }
    for (ByteWriter stream : streams) {
      out.raw(stream.array(), 0, stream.size());
    }
  }

  /** Gives a reader for each of the streams that start at a position. */
  public static ByteReader[] unpack(byte[] packed, int position, int streamCount) {
    var in = new ByteReader(packed, position);
    var starts = new int[streamCount + 1];
    for (int i = 0; i < streamCount; i++) {
      starts[i + 1] = starts[i] + in.count();
    }
    var plain = new byte[starts[streamCount]];
    if (plain.length >= LEAST_DEFLATED) {
      inflate(packed, in.position(), plain);
    } else {
      System.arraycopy(packed, in.position(), plain, 0, plain.length);
    }
    var streams = new ByteReader[streamCount];
    for (int i = 0; i < streamCount; i++) {
      streams[i] = new ByteReader(plain, starts[i], starts[i + 1]);
    }
    return streams;
  }

  private void deflate(ByteWriter[] streams, int total, ByteWriter out) {
    deflater.reset();
    int left = total;
    int inBlock = 0;
    for (ByteWriter stream : streams) {
      left -= stream.size();
      inBlock += stream.size();
      boolean endsBlock = Math.min(inBlock, left) >= LEAST_CODED_APART;
      deflater.setInput(stream.array(), 0, stream.size());
      drain(endsBlock ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH, out);
      inBlock = endsBlock ? 0 : inBlock;
    }
    deflater.finish();
    while (!deflater.finished()) {
      drain(Deflater.NO_FLUSH, out);
    }
  }

  private void drain(int flush, ByteWriter out) {
    int length;
    do {
      length = deflater.deflate(chunk, 0, chunk.length, flush);
      out.raw(chunk, 0, length);
    } while (length == chunk.length || !deflater.needsInput());
  }

  private static void inflate(byte[] packed, int position, byte[] plain) {
    Inflater inflater = INFLATER.get();
    inflater.reset();
    inflater.setInput(packed, position, packed.length - position);
    try {
      if (inflater.inflate(plain) != plain.length) {
        throw new DataFormatException("too short");
      }
    } catch (DataFormatException e) {
      throw new DamagedIndexException("a row of the index cannot be expanded", e);
    }
  }
}
