package dev.hookd.index.format;

import dev.hookd.index.Definition;
import dev.hookd.index.DefinitionId;
import dev.hookd.index.DefinitionKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's definitions, each a block behind its key, so that one can be read without the rest. */
public final class OutlineCodec {
  private static final DefinitionKind[] KINDS = DefinitionKind.values();
  private static final int NO_OWNER = 0;

  private OutlineCodec() {}

  public static byte[] encode(List<Definition> definitions) {
    var out = new ByteWriter(definitions.size() * 64 + 8);
    for (Definition definition : definitions) {
      out.int32(definition.id().key());
      out.block(encode(definition));
    }
    return out.toBytes();
  }

  public static List<Definition> all(byte[] outline, FileRecord file) {
    var definitions = new ArrayList<Definition>();
    for (var in = new ByteReader(outline); in.hasMore(); ) {
      definitions.add(decode(in.int32(), in, file));
    }
    return definitions;
  }

  public static @Nullable Definition find(byte[] outline, int key, FileRecord file) {
    for (var in = new ByteReader(outline); in.hasMore(); in.skipBlock()) {
      if (in.int32() == key) {
        return decode(key, in, file);
      }
    }
    return null;
  }

  private static byte[] encode(Definition definition) {
    var out = new ByteWriter(96);
    String name = definition.name();
    String qualified = definition.qualifiedName();
    if (!qualified.endsWith(name)) {
      throw new IllegalArgumentException(qualified + " does not end with " + name);
    }
    out.text(qualified);
    out.count(name.length());
    out.count(definition.kind().ordinal());
    out.count(definition.line());
    out.signed(definition.line() - definition.startLine());
    out.signed(definition.endLine() - definition.line());
    out.count(definition.parameters().size());
    definition.parameters().forEach(out::text);
    out.count(definition.minArguments());
    out.count(definition.maxArguments());
    DefinitionId owner = definition.owner();
    out.int32(owner == null ? NO_OWNER : owner.key());
    out.count(definition.traits());
    out.text(definition.overridesExternal());
    out.text(definition.registeredBy());
    return out.toBytes();
  }

  private static Definition decode(int key, ByteReader in, FileRecord file) {
    String path = file.file().path();
    in.count();
    String qualified = in.text();
    String name = qualified.substring(qualified.length() - in.count());
    DefinitionKind kind = KINDS[in.count()];
    int line = in.count();
    int startLine = line - in.signed();
    int endLine = line + in.signed();
    var parameters = new String[in.count()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = in.text();
    }
    int fewest = in.count();
    int most = in.count();
    int owner = in.int32();
    return new Definition(
        new DefinitionId(path, key),
        name,
        qualified,
        kind,
        line,
        startLine,
        endLine,
        List.of(parameters),
        fewest,
        most,
        owner == NO_OWNER ? null : new DefinitionId(path, owner),
        in.count(),
        file.family(),
        in.text(),
        in.text());
  }
}
