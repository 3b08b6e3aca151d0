package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where each definition stands in its file's outline. A file's own rows name its definitions by
 * that, in one byte where a key takes four.
 */
public final class Places {
  static final int ABSENT = -1;

  private static final int NONE = 0;
  private static final int KEY_FOLLOWS = 1;
  private static final int FIRST_PLACE = 2;

  private final Map<DefinitionId, Integer> places;

  public Places(List<Definition> outline) {
    places = new HashMap<>(outline.size() * 2);
    for (int place = 0; place < outline.size(); place++) {
      places.putIfAbsent(outline.get(place).id(), place);
    }
  }

  int of(DefinitionId id) {
    return places.getOrDefault(id, ABSENT);
  }

  /** Takes a definition of this file, or none. */
  void write(@Nullable DefinitionId id, ByteWriter out) {
    if (id == null) {
      out.count(NONE);
      return;
    }
    int place = of(id);
    out.count(place == ABSENT ? KEY_FOLLOWS : FIRST_PLACE + place);
    if (place == ABSENT) {
      out.int32(id.key());
    }
  }

  static @Nullable DefinitionId read(ByteReader in, StoredOutline outline) {
    int code = in.count();
    if (code == NONE) {
      return null;
    }
    return code == KEY_FOLLOWS
        ? new DefinitionId(outline.path(), in.int32())
        : outline.idAt(code - FIRST_PLACE);
  }

  /** For one that is known to be in the outline, or none. */
  static int readPlace(ByteReader in) {
    int code = in.count();
    return code == NONE ? ABSENT : code - FIRST_PLACE;
  }
}
