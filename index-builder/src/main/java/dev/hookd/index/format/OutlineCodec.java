package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Compression;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Signature;
import dev.hookd.model.Span;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * A file's definitions: their keys, and then a deflated stream of terms and one of numbers. Each
 * definition's numbers start with what it takes to pass over it, so one is read without the rest.
 */
public final class OutlineCodec {
  private static final DefinitionKind[] KINDS = DefinitionKind.values();
  private static final Visibility[] VISIBILITIES = Visibility.values();

  private static final BitField VISIBILITY = BitField.first(3);
  private static final BitField HOLDS_NAME = VISIBILITY.next(1);

  /** Makes each kind of unwritten caller from its name. The order is part of the format. */
  private static final List<Function<String, UnwrittenCaller>> CALLERS =
      List.of(
          UnwrittenCaller.LibraryMethod::new,
          UnwrittenCaller.Mark::new,
          UnwrittenCaller.LibraryBase::new,
          UnwrittenCaller.Platform::new,
          UnwrittenCaller.Convention::new,
          UnwrittenCaller.Unknown::new);

  private OutlineCodec() {}

  public static byte[] encode(List<Definition> definitions, Places places) {
    var out = new ByteWriter(definitions.size() * 32 + 16);
    out.count(definitions.size());
    var writer = new Writer(definitions.size(), places);
    for (Definition definition : definitions) {
      out.int32(definition.id().key());
      writer.add(definition);
    }
    Compression.pack(out, writer.terms, writer.numbers);
    return out.toBytes();
  }

  private static final class Writer {
    final ByteWriter terms;
    final ByteWriter numbers;
    private final ByteWriter details = new ByteWriter();
    private final Places places;
    private String qualifier = "";
    private int line;
    private int termCount;

    Writer(int definitions, Places places) {
      this.places = places;
      terms = new ByteWriter(definitions * 64 + 16);
      numbers = new ByteWriter(definitions * 16 + 16);
    }

    void add(Definition definition) {
      boolean hasNewQualifier = writeQualifier(definition);
      numbers.signed((definition.line() - line) << 1 | (hasNewQualifier ? 1 : 0));
      line = definition.line();
      termCount = 0;
      details.clear();
      term(definition.name());
      details.signed(line - definition.startLine());
      details.count(definition.kind().ordinal());
      places.write(definition.owner(), details);
      details.count(definition.traits());
      details.count(definition.unwrittenCallers().size());
      for (UnwrittenCaller caller : definition.unwrittenCallers()) {
        details.count(
            CALLERS.stream().map(make -> make.apply(caller.name())).toList().indexOf(caller));
        term(caller.name());
      }
      write(definition.signature(), definition.name());
      details.signed(definition.endLine() - line);
      numbers.count(termCount);
      numbers.block(details);
    }

    private boolean writeQualifier(Definition definition) {
      String name = definition.name();
      String qualified = definition.qualifiedName();
      if (!qualified.endsWith(name)) {
        throw new IllegalArgumentException(qualified + " does not end with " + name);
      }
      int length = qualified.length() - name.length();
      if (length == qualifier.length() && qualified.startsWith(qualifier)) {
        return false;
      }
      qualifier = qualified.substring(0, length);
      terms.term(qualifier);
      return true;
    }

    /** What stands before the name and what after are often those of other definitions too. */
    private void write(Signature signature, String name) {
      String text = signature.text();
      int at = text.isEmpty() ? -1 : text.indexOf(name);
      details.count(VISIBILITY.pack(signature.visibility().ordinal()) | HOLDS_NAME.pack(at >= 0));
      term(at < 0 ? text : text.substring(0, at));
      if (at >= 0) {
        term(text.substring(at + name.length()));
      }
      details.count(signature.parameters().size());
      signature.parameters().forEach(this::term);
      details.count(signature.minArguments());
      details.count(signature.maxArguments());
    }

    private void term(String text) {
      terms.term(text);
      termCount++;
    }
  }

  /** The inflated streams, and where each definition is in them. Safe for several threads. */
  static final class Unpacked {
    private static final int NO_QUALIFIER = -1;

    private final ByteReader terms;
    private final ByteReader numbers;
    private final int[] lines;
    private final int[] qualifierStarts;
    private final int[] termStarts;
    private final int[] numberStarts;

    Unpacked(byte[] row, int position, int count) {
      ByteReader[] streams = Compression.unpack(row, position, 2);
      terms = streams[0];
      numbers = streams[1];
      lines = new int[count];
      qualifierStarts = new int[count];
      termStarts = new int[count];
      numberStarts = new int[count];
      int line = 0;
      int qualifierStart = NO_QUALIFIER;
      for (int place = 0; place < count; place++) {
        int step = numbers.signed();
        line += step >> 1;
        if ((step & 1) != 0) {
          qualifierStart = terms.position();
          terms.skipTerm();
        }
        lines[place] = line;
        qualifierStarts[place] = qualifierStart;
        termStarts[place] = terms.position();
        terms.skipTerms(numbers.count());
        int length = numbers.count();
        numberStarts[place] = numbers.position();
        numbers.skip(length);
      }
    }

    List<Integer> placesOf(String name) {
      byte[] term = name.getBytes(UTF_8);
      var places = new ArrayList<Integer>();
      for (int place = 0; place < termStarts.length; place++) {
        if (terms.hasTermAt(termStarts[place], term)) {
          places.add(place);
        }
      }
      return places;
    }

    Definition at(int place, String path, String family, IntUnaryOperator keyAt) {
      ByteReader texts = terms.at(termStarts[place]);
      ByteReader in = numbers.at(numberStarts[place]);
      int qualifierStart = qualifierStarts[place];
      String name = texts.term();
      int line = lines[place];
      int startLine = line - in.signed();
      DefinitionKind kind = KINDS[in.count()];
      DefinitionId owner = Places.read(in, path, keyAt);
      int traits = in.count();
      List<UnwrittenCaller> callers =
          list(in.count(), () -> CALLERS.get(in.count()).apply(texts.term()));
      Signature signature = signature(name, in, texts);
      return new Definition(
          new DefinitionId(path, keyAt.applyAsInt(place)),
          name,
          qualifierStart == NO_QUALIFIER ? name : terms.at(qualifierStart).term().concat(name),
          kind,
          new Span(line, startLine, line + in.signed()),
          signature,
          owner,
          traits,
          family,
          callers);
    }

    private static Signature signature(String name, ByteReader in, ByteReader texts) {
      int bits = in.count();
      String text =
          HOLDS_NAME.in(bits) == 0 ? texts.term() : texts.term().concat(name).concat(texts.term());
      List<String> parameters = list(in.count(), texts::term);
      return new Signature(
          text, VISIBILITIES[VISIBILITY.in(bits)], parameters, in.count(), in.count());
    }
  }

  private static <T> List<T> list(int size, Supplier<T> next) {
    if (size == 0) {
      return List.of();
    }
    var items = new ArrayList<T>(size);
    for (int i = 0; i < size; i++) {
      items.add(next.get());
    }
    return items;
  }
}
