package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@link Table#NAMES} and {@link Table#EDGES}: for each file that contributes to the
 * key, in order, how far its number is from the one before, and a block. An update swaps one file's
 * block and leaves the rest.
 *
 * <p>A block holds a count of definitions, or pairs of a file's number and a key, or sites.
 */
public final class Postings {
  // The low bits of a site's first number say what differs from the site before.
  private static final int OTHER_CALLER = 1;
  private static final int OTHER_MANNER = 2;
  private static final int LINE_SHIFT = 2;

  /** Takes each file's block. */
  public interface Visitor {
    void block(int file, byte[] block);
  }

  /** Takes blocks in order of their files. */
  public static final class Writer implements Visitor {
    private final ByteWriter out = new ByteWriter();
    private int previous;

    /** An empty block leaves the file out. */
    @Override
    public void block(int file, byte[] block) {
      if (block.length > 0) {
        out.count(file - previous);
        out.block(block);
        previous = file;
      }
    }

    /** Null if no file contributes. */
    public byte @Nullable [] toRow() {
      return out.size() == 0 ? null : out.toBytes();
    }
  }

  private Postings() {}

  public static void forEach(byte @Nullable [] postings, Visitor visitor) {
    if (postings != null) {
      int file = 0;
      for (var in = new ByteReader(postings); in.hasMore(); ) {
        file += in.count();
        visitor.block(file, in.block());
      }
    }
  }

  /** The block for one file's sites, whose name is stored only where it is not the target's. */
  public static byte[] encodeSites(
      List<StoredSite> sites, Places places, ToIntFunction<String> numberOfPath) {
    var out = new ByteWriter(sites.size() * 4 + 8);
    int line = 0;
    int bits = 0;
    DefinitionId caller = null;
    DefinitionId receiver = null;
    for (StoredSite stored : sites) {
      Site site = stored.site();
      int newBits = SiteBits.of(stored);
      boolean otherCaller = !Objects.equals(site.caller(), caller);
      boolean otherManner = newBits != bits || !Objects.equals(site.receiver(), receiver);
      out.count(
          (site.line() - line) << LINE_SHIFT
              | (otherCaller ? OTHER_CALLER : 0)
              | (otherManner ? OTHER_MANNER : 0));
      line = site.line();
      bits = newBits;
      caller = site.caller();
      receiver = site.receiver();
      if (otherCaller) {
        places.write(caller, out);
      }
      if (otherManner) {
        out.count(bits);
        if (receiver != null) {
          out.count(numberOfPath.applyAsInt(receiver.path()));
          out.int32(receiver.key());
        }
      }
      if (stored.renamed()) {
        out.text(site.name());
      }
    }
    return out.toBytes();
  }

  /** Takes the outline of the file whose block it is. */
  public static void decodeSites(
      byte[] block,
      StoredOutline outline,
      IntFunction<String> pathOfNumber,
      String expectedName,
      @Nullable DefinitionId target,
      List<StoredSite> into) {
    String path = outline.path();
    int line = 0;
    int bits = 0;
    DefinitionId caller = null;
    DefinitionId receiver = null;
    for (var in = new ByteReader(block); in.hasMore(); ) {
      int step = in.count();
      line += step >> LINE_SHIFT;
      if ((step & OTHER_CALLER) != 0) {
        caller = Places.read(in, outline);
      }
      if ((step & OTHER_MANNER) != 0) {
        bits = in.count();
        receiver =
            SiteBits.hasReceiver(bits)
                ? new DefinitionId(pathOfNumber.apply(in.count()), in.int32())
                : null;
      }
      String name = SiteBits.isRenamed(bits) ? in.text() : expectedName;
      into.add(SiteBits.site(bits, path, line, name, caller, target, receiver));
    }
  }
}
