package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Signature;
import dev.hookd.model.Span;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Visibility;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A file's definitions: their keys, a block for each, so that one is read without the rest, the
 * texts that blocks share, and the {@link Wordings}. A block starts with the name, and then what
 * gives its qualified name.
 */
public final class OutlineCodec {
  private static final DefinitionKind[] KINDS = DefinitionKind.values();
  private static final Visibility[] VISIBILITIES = Visibility.values();

  private static final BitField VISIBILITY = BitField.first(3);
  private static final BitField HAS_OWN_QUALIFIER = VISIBILITY.next(1);
  private static final BitField HAS_CALLERS = HAS_OWN_QUALIFIER.next(1);
  private static final BitField STARTS_ABOVE = HAS_CALLERS.next(1);
  private static final BitField LIMITS_ARGUMENTS = STARTS_ABOVE.next(1);

  /** Makes each kind of unwritten caller from its name. The order is part of the format. */
  private static final List<Function<String, UnwrittenCaller>> CALLERS =
      List.of(
          UnwrittenCaller.LibraryMethod::new,
          UnwrittenCaller.Mark::new,
          UnwrittenCaller.LibraryBase::new,
          UnwrittenCaller.Platform::new,
          UnwrittenCaller.Convention::new,
          UnwrittenCaller.Unknown::new);

  /** Qualifiers and the names of unwritten callers, each once. */
  private static final class TextArea {
    final ByteWriter bytes = new ByteWriter();
    private final Map<String, Integer> offsets = new HashMap<>();

    int offsetOf(String text) {
      Integer known = offsets.putIfAbsent(text, bytes.size());
      if (known != null) {
        return known;
      }
      int offset = bytes.size();
      bytes.text(text);
      return offset;
    }
  }

  private OutlineCodec() {}

  public static byte[] encode(List<Definition> definitions, Places places) {
    var out = new ByteWriter(definitions.size() * 48 + 16);
    out.count(definitions.size());
    for (Definition definition : definitions) {
      out.int32(definition.id().key());
    }
    var block = new ByteWriter();
    var shared = new TextArea();
    for (int place = 0; place < definitions.size(); place++) {
      Definition definition = definitions.get(place);
      DefinitionId owner = definition.owner();
      int outer = owner == null ? Places.ABSENT : places.of(owner);
      boolean followsOwner =
          owner == null
              ? definition.qualifiedName().equals(definition.name())
              : outer != Places.ABSENT
                  && outer < place
                  && isQualifiedBy(definitions.get(outer), definition);
      block.clear();
      write(definition, followsOwner, places, shared, block);
      out.block(block);
    }
    out.block(shared.bytes);
    Wordings.write(definitions, out);
    return out.toBytes();
  }

  private static boolean isQualifiedBy(Definition owner, Definition member) {
    String outer = owner.qualifiedName();
    String whole = member.qualifiedName();
    return whole.length() == outer.length() + 1 + member.name().length()
        && whole.startsWith(outer)
        && whole.charAt(outer.length()) == '.'
        && whole.endsWith(member.name());
  }

  private static void write(
      Definition definition, boolean followsOwner, Places places, TextArea shared, ByteWriter out) {
    List<UnwrittenCaller> callers = definition.unwrittenCallers();
    boolean startsAbove = definition.startLine() != definition.line();
    boolean limitsArguments =
        definition.minArguments() != 0 || definition.maxArguments() != Definition.ANY_COUNT;
    out.text(definition.name());
    out.count(
        VISIBILITY.pack(definition.visibility().ordinal())
            | HAS_OWN_QUALIFIER.pack(!followsOwner)
            | HAS_CALLERS.pack(!callers.isEmpty())
            | STARTS_ABOVE.pack(startsAbove)
            | LIMITS_ARGUMENTS.pack(limitsArguments));
    if (!followsOwner) {
      out.count(shared.offsetOf(qualifierOf(definition)));
    }
    places.write(definition.owner(), out);
    out.count(definition.kind().ordinal());
    out.count(definition.traits());
    out.count(definition.line());
    if (startsAbove) {
      out.signed(definition.line() - definition.startLine());
    }
    out.signed(definition.endLine() - definition.line());
    if (limitsArguments) {
      out.count(definition.minArguments());
      out.count(definition.maxArguments());
    }
    if (!callers.isEmpty()) {
      write(callers, shared, out);
    }
  }

  private static String qualifierOf(Definition definition) {
    String qualified = definition.qualifiedName();
    if (!qualified.endsWith(definition.name())) {
      throw new IllegalArgumentException(qualified + " does not end with " + definition.name());
    }
    return qualified.substring(0, qualified.length() - definition.name().length());
  }

  private static void write(List<UnwrittenCaller> callers, TextArea shared, ByteWriter out) {
    out.count(callers.size());
    for (UnwrittenCaller caller : callers) {
      out.count(CALLERS.stream().map(make -> make.apply(caller.name())).toList().indexOf(caller));
      out.count(shared.offsetOf(caller.name()));
    }
  }

  static Definition read(StoredOutline outline, int place) {
    ByteReader in = outline.blockAt(place);
    String name = in.text();
    int bits = in.count();
    if (HAS_OWN_QUALIFIER.in(bits) != 0) {
      in.count();
    }
    DefinitionId owner = Places.read(in, outline);
    DefinitionKind kind = KINDS[in.count()];
    int traits = in.count();
    int line = in.count();
    int startLine = STARTS_ABOVE.in(bits) == 0 ? line : line - in.signed();
    var span = new Span(line, startLine, line + in.signed());
    boolean limited = LIMITS_ARGUMENTS.in(bits) != 0;
    var signature =
        Signature.wordedBy(
            outline.new LateWording(place, name),
            VISIBILITIES[VISIBILITY.in(bits)],
            limited ? in.count() : 0,
            limited ? in.count() : Definition.ANY_COUNT);
    return new Definition(
        outline.idAt(place),
        name,
        qualifiedName(outline, place),
        kind,
        span,
        signature,
        owner,
        traits,
        outline.family(),
        HAS_CALLERS.in(bits) == 0 ? List.of() : callers(in, outline));
  }

  private static String qualifiedName(StoredOutline outline, int innermost) {
    var outward = new ArrayList<String>(4);
    for (int place = innermost; place != Places.ABSENT; ) {
      ByteReader in = outline.blockAt(place);
      String name = in.text();
      boolean isWhole = HAS_OWN_QUALIFIER.in(in.count()) != 0;
      outward.add(isWhole ? outline.sharedTextAt(in.count()).concat(name) : name);
      place = isWhole ? Places.ABSENT : Places.readPlace(in);
    }
    Collections.reverse(outward);
    return outward.size() == 1 ? outward.get(0) : String.join(".", outward);
  }

  private static List<UnwrittenCaller> callers(ByteReader in, StoredOutline outline) {
    var callers = new UnwrittenCaller[in.count()];
    for (int i = 0; i < callers.length; i++) {
      callers[i] = CALLERS.get(in.count()).apply(outline.sharedTextAt(in.count()));
    }
    return List.of(callers);
  }
}
