package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.model.Definition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final int streamsStart;
  private final @Nullable Definition[] definitions;
  private OutlineCodec.@Nullable Unpacked unpacked;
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
    streamsStart = in.position();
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
    unpacked().placesOf(name).forEach(place -> named.add(at(place)));
    return named;
  }

  public synchronized @Nullable Definition find(int key) {
    int place = placeOf(key);
    return place == Places.ABSENT ? null : at(place);
  }

  String path() {
    return path;
  }

  int keyAt(int place) {
    return keys[place];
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
      definition = unpacked().at(place, path, family, this::keyAt);
      definitions[place] = definition;
    }
    return definition;
  }

  private OutlineCodec.Unpacked unpacked() {
    if (unpacked == null) {
      unpacked = new OutlineCodec.Unpacked(row, streamsStart, keys.length);
    }
    return unpacked;
  }
}
