package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.ByteReader;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Signature.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@link Table#OUTLINES}, decoded no further than the questions need, and only once. Safe
 * for several threads.
 */
public final class StoredOutline {
  /** Each search passes over the whole outline, so past this many a large one gets a map. */
  private static final int MOST_SEARCHES = 64;

  private final byte[] row;
  private final String path;
  private final String family;
  private final int[] keys;

  /** Where each definition's block is, behind its length. */
  private final int[] starts;

  private final int sharedStart;
  private final int wordingsStart;
  private final @Nullable Definition[] definitions;
  private @Nullable Wordings wordings;
  private @Nullable Map<Integer, Integer> placesByKey;
  private @Nullable Map<String, List<Definition>> byName;
  private int searchesByKey;
  private int searchesByName;

  public StoredOutline(byte[] row, FileRecord file) {
    this(row, file.file().path(), file.family());
  }

  public StoredOutline(byte[] row, String path, String family) {
    this.row = row;
    this.path = path;
    this.family = family;
    var in = new ByteReader(row);
    keys = new int[in.count()];
    for (int place = 0; place < keys.length; place++) {
      keys[place] = in.int32();
    }
    starts = new int[keys.length];
    for (int place = 0; place < keys.length; place++) {
      int length = in.count();
      starts[place] = in.position();
      in.skip(length);
    }
    int sharedLength = in.count();
    sharedStart = in.position();
    wordingsStart = sharedStart + sharedLength;
    definitions = new Definition[keys.length];
  }

  public static StoredOutline empty(String path) {
    return new StoredOutline(OutlineCodec.encode(List.of(), new Places(List.of())), path, "");
  }

  public boolean isOf(byte[] otherRow, FileRecord file) {
    return Arrays.equals(row, otherRow)
        && path.equals(file.file().path())
        && family.equals(file.family());
  }

  public int size() {
    return keys.length;
  }

  /** Owners before their members, in a new list. */
  public synchronized List<Definition> all() {
    var all = new ArrayList<Definition>(keys.length);
    for (int place = 0; place < keys.length; place++) {
      all.add(at(place));
    }
    return all;
  }

  /** In a new list. */
  public synchronized List<Definition> named(String name) {
    if (byName == null && keys.length > MOST_SEARCHES && ++searchesByName > MOST_SEARCHES) {
      byName = all().stream().collect(Collectors.groupingBy(Definition::name));
    }
    if (byName != null) {
      return new ArrayList<>(byName.getOrDefault(name, List.of()));
    }
    var named = new ArrayList<Definition>();
    byte[] wanted = name.getBytes(UTF_8);
    var in = new ByteReader(row);
    for (int place = 0; place < starts.length; place++) {
      if (in.hasTextAt(starts[place], wanted)) {
        named.add(at(place));
      }
    }
    return named;
  }

  public synchronized @Nullable Definition find(int key) {
    int place = placeOf(key);
    return place == Places.ABSENT ? null : at(place);
  }

  String path() {
    return path;
  }

  String family() {
    return family;
  }

  DefinitionId idAt(int place) {
    return new DefinitionId(path, keys[place]);
  }

  String sharedTextAt(int offset) {
    return new ByteReader(row, sharedStart + offset).text();
  }

  ByteReader blockAt(int place) {
    return new ByteReader(row, starts[place]);
  }

  private int placeOf(int key) {
    if (placesByKey == null && keys.length > MOST_SEARCHES && ++searchesByKey > MOST_SEARCHES) {
      placesByKey = new HashMap<>();
      for (int place = 0; place < keys.length; place++) {
        placesByKey.putIfAbsent(keys[place], place);
      }
    }
    if (placesByKey != null) {
      return placesByKey.getOrDefault(key, Places.ABSENT);
    }
    for (int place = 0; place < keys.length; place++) {
      if (keys[place] == key) {
        return place;
      }
    }
    return Places.ABSENT;
  }

  private Definition at(int place) {
    Definition definition = definitions[place];
    if (definition == null) {
      definition = OutlineCodec.read(this, place);
      definitions[place] = definition;
    }
    return definition;
  }

  private synchronized Wordings wordings() {
    if (wordings == null) {
      wordings = new Wordings(row, wordingsStart, keys.length);
    }
    return wordings;
  }

  /** A class, since a lambda that captures is slow to make under the quick compiler. */
  final class LateWording implements Supplier<Wording> {
    private final int place;
    private final String name;

    LateWording(int place, String name) {
      this.place = place;
      this.name = name;
    }

    @Override
    public Wording get() {
      return wordings().at(place, name);
    }
  }
}
