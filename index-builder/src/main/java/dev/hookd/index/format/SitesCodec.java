package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Compression;
import dev.hookd.bytes.Numbering;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.FileGraph;
import dev.hookd.model.Relation;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A file's sites and relations. Many sites mean the same, so each meaning is written once, and a
 * site is a meaning, a line and a caller. The row has the definitions of other files, and then
 * deflated streams of names, meanings, the sites' meanings, and their lines with the relations.
 */
public final class SitesCodec {
  /** What was decoded. */
  public record Decoded(List<StoredSite> sites, List<Relation> relations) {}

  private record Meaning(
      int bits, String name, @Nullable DefinitionId target, @Nullable DefinitionId receiver) {
    // Written out, since a record's own are slow under the quick compiler.
    @Override
    public boolean equals(Object other) {
      return other instanceof Meaning that
          && bits == that.bits
          && name.equals(that.name)
          && Objects.equals(target, that.target)
          && Objects.equals(receiver, that.receiver);
    }

    @Override
    public int hashCode() {
      int ids = (target == null ? 0 : target.key()) + (receiver == null ? 0 : receiver.key());
      int file = target == null ? 0 : target.path().hashCode();
      return ((name.hashCode() * 31 + bits) * 31 + ids) * 31 + file;
    }
  }

  private static final int NO_ID = 0;

  /** The next of the other files' definitions. Higher codes are by turns a place and a repeat. */
  private static final int NEW_ID = 1;

  private SitesCodec() {}

  public static byte[] encode(FileGraph graph, Places places, ToIntFunction<String> numberOfPath) {
    var writer = new Writer(graph.sites().size(), places);
    graph.sites().forEach(writer::add);
    for (Relation relation : graph.relations()) {
      writer.lines.count(writer.codeOf(relation.lower()));
      writer.lines.count(writer.codeOf(relation.upper()));
    }
    var out = new ByteWriter(graph.sites().size() * 6 + 16);
    out.count(graph.sites().size());
    out.count(writer.knownMeanings.values().size());
    out.count(writer.others.values().size());
    for (DefinitionId id : writer.others.values()) {
      out.count(numberOfPath.applyAsInt(id.path()));
      out.int32(id.key());
    }
    Compression.pack(out, writer.names, writer.meanings, writer.uses, writer.lines);
    return out.toBytes();
  }

  public static Decoded decode(byte[] row, StoredOutline outline, IntFunction<String> pathOf) {
    var reader = new Reader(row, outline, pathOf);
    List<StoredSite> sites = reader.sites(null);
    var relations = new ArrayList<Relation>();
    while (reader.lines.hasMore()) {
      relations.add(new Relation(reader.nextRelated(), reader.nextRelated()));
    }
    return new Decoded(sites, relations);
  }

  /** The sites of one name. */
  public static List<Site> named(
      byte[] row, String name, StoredOutline outline, IntFunction<String> pathOf) {
    List<StoredSite> stored = new Reader(row, outline, pathOf).sites(name.getBytes(UTF_8));
    var sites = new ArrayList<Site>(stored.size());
    stored.forEach(each -> sites.add(each.site()));
    return sites;
  }

  private static final class Writer {
    final ByteWriter names;
    final ByteWriter meanings;
    final ByteWriter uses;
    final ByteWriter lines;
    final Numbering<Meaning> knownMeanings = new Numbering<>();
    final Numbering<DefinitionId> others = new Numbering<>();
    private final Numbering<String> knownNames = new Numbering<>();
    private final Places places;
    private @Nullable DefinitionId caller;
    private int line;

    Writer(int sites, Places places) {
      this.places = places;
      names = new ByteWriter(sites * 6 + 16);
      meanings = new ByteWriter(sites * 2 + 16);
      uses = new ByteWriter(sites + 16);
      lines = new ByteWriter(sites * 2 + 16);
    }

    void add(StoredSite stored) {
      Site site = stored.site();
      var meaning = new Meaning(SiteBits.of(stored), site.name(), site.target(), site.receiver());
      int reference = knownMeanings.reference(meaning);
      uses.count(reference);
      if (reference == 0) {
        write(meaning);
      }
      boolean otherCaller = !Objects.equals(site.caller(), caller);
      lines.signed((site.line() - line) << 1 | (otherCaller ? 1 : 0));
      line = site.line();
      caller = site.caller();
      if (otherCaller) {
        places.write(caller, lines);
      }
    }

    int codeOf(@Nullable DefinitionId id) {
      if (id == null) {
        return NO_ID;
      }
      int place = places.of(id);
      return place == Places.ABSENT ? NEW_ID + 2 * others.reference(id) : 2 * (place + 1);
    }

    private void write(Meaning meaning) {
      int name = knownNames.reference(meaning.name);
      meanings.count(name);
      if (name == 0) {
        names.term(meaning.name);
      }
      meanings.count(meaning.bits);
      meanings.count(codeOf(meaning.target));
      if (meaning.receiver != null) {
        meanings.count(codeOf(meaning.receiver));
      }
    }
  }

  private static final class Reader {
    final ByteReader lines;
    private final StoredOutline outline;
    private final IntFunction<String> pathOf;
    private final int siteCount;
    private final int meaningCount;
    private final int[] otherFiles;
    private final int[] otherKeys;
    private final ByteReader names;
    private final ByteReader meanings;
    private final ByteReader uses;
    private int othersSeen;

    Reader(byte[] row, StoredOutline outline, IntFunction<String> pathOf) {
      this.outline = outline;
      this.pathOf = pathOf;
      var in = new ByteReader(row);
      siteCount = in.count();
      meaningCount = in.count();
      otherFiles = new int[in.count()];
      otherKeys = new int[otherFiles.length];
      for (int i = 0; i < otherFiles.length; i++) {
        otherFiles[i] = in.count();
        otherKeys[i] = in.int32();
      }
      ByteReader[] streams = Compression.unpack(row, in.position(), 4);
      names = streams[0];
      meanings = streams[1];
      uses = streams[2];
      lines = streams[3];
    }

    /** Those of one name, or with null all. */
    List<StoredSite> sites(byte @Nullable [] wantedName) {
      @Nullable Meaning[] known = meanings(wantedName);
      var sites = new ArrayList<StoredSite>();
      String path = outline.path();
      int seen = 0;
      int line = 0;
      DefinitionId caller = null;
      for (int left = siteCount; left > 0; left--) {
        int reference = uses.count();
        Meaning it = known[reference == 0 ? seen++ : reference - 1];
        int step = lines.signed();
        line += step >> 1;
        if ((step & 1) != 0) {
          caller = Places.read(lines, outline);
        }
        if (it != null) {
          sites.add(SiteBits.site(it.bits, path, line, it.name, caller, it.target, it.receiver));
        }
      }
      return sites;
    }

    DefinitionId nextRelated() {
      return Objects.requireNonNull(idOf(nextCode(lines)));
    }

    /** Null stands for a meaning, or a name, that is not wanted. */
    private @Nullable Meaning[] meanings(byte @Nullable [] wantedName) {
      @Nullable Meaning[] known = new Meaning[meaningCount];
      @Nullable String[] knownNames = new String[meaningCount];
      int namesSeen = 0;
      for (int i = 0; i < known.length; i++) {
        int reference = meanings.count();
        if (reference == 0) {
          knownNames[namesSeen++] = nextName(wantedName);
          reference = namesSeen;
        }
        String name = knownNames[reference - 1];
        int bits = meanings.count();
        int target = nextCode(meanings);
        int receiver = SiteBits.hasReceiver(bits) ? nextCode(meanings) : NO_ID;
        known[i] = name == null ? null : new Meaning(bits, name, idOf(target), idOf(receiver));
      }
      return known;
    }

    private @Nullable String nextName(byte @Nullable [] wanted) {
      if (wanted == null || names.hasTermAt(names.position(), wanted)) {
        return names.term();
      }
      names.skipTerm();
      return null;
    }

    /** Never {@link #NEW_ID}, but the code that a repeat of that definition has. */
    private int nextCode(ByteReader in) {
      int code = in.count();
      return code == NEW_ID ? NEW_ID + 2 * ++othersSeen : code;
    }

    private @Nullable DefinitionId idOf(int code) {
      if (code == NO_ID) {
        return null;
      }
      int index = code / 2 - 1;
      return code % 2 == 0
          ? outline.idAt(index)
          : new DefinitionId(pathOf.apply(otherFiles[index]), otherKeys[index]);
    }
  }
}
