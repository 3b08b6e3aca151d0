package dev.hookd.builder.facts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.facts.Reads.Question;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedReadsTest {
  /** Which of so many things each of as many files reads. */
  enum Habit {
    ALL((file, thing, size) -> true),
    ALL_BUT_ITSELF((file, thing, size) -> thing != file),
    ONE_OF_THREE_GROUPS((file, thing, size) -> thing % 3 == file % 3),
    A_CORE_AND_A_GROUP((file, thing, size) -> thing < size / 2 || thing % 2 == file % 2);

    interface Rule {
      boolean reads(int file, int thing, int size);
    }

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold nothing.
    private final Rule rule;

    Habit(Rule rule) {
      this.rule = rule;
    }

    int[] thingsOf(int file, int size) {
      return IntStream.range(0, size).filter(thing -> rule.reads(file, thing, size)).toArray();
    }
  }

  /** The rows of an index. */
  private record Stored(List<byte[]> sets, SortedMap<Integer, byte[]> parts) {
    long bytes() {
      return sets.stream().mapToLong(row -> row.length).sum()
          + parts.values().stream().mapToLong(row -> row.length).sum();
    }

    List<ReadSet> load() {
      var shared = new SharedReads();
      parts.forEach(shared::load);
      return sets.stream().map(row -> ReadSet.readFrom(new ByteReader(row), shared)).toList();
    }
  }

  private static final long[] READS =
      IntStream.range(0, 4000).mapToLong(i -> Reads.project(Question.FILE, "m" + i)).toArray();

  @ParameterizedTest
  @EnumSource(Habit.class)
  void theRowsGrowAsTheFilesDo(Habit habit) {
    long small = store(habit, 400).bytes();
    long large = store(habit, 2000).bytes();

    assertTrue(large <= small * 8, small + " grew to " + large);
  }

  @ParameterizedTest
  @EnumSource(Habit.class)
  void aStoredSetDeniesNoReadAndClaimsFewOthers(Habit habit) {
    int size = 400;
    List<ReadSet> sets = store(habit, size).load();
    int claimed = 0;
    for (int thing = 0; thing < 2 * size; thing++) {
      var changes = new ReadSet.Changes(List.of(READS[thing]));
      for (int file = 0; file < size; file++) {
        boolean isAffected = changes.affect(sets.get(file));
        if (thing < size && habit.rule.reads(file, thing, size)) {
          assertTrue(isAffected, "file " + file + " read " + thing);
        } else if (isAffected) {
          claimed++;
        }
      }
    }
    assertTrue(claimed < size * size / 100, claimed + " needless bindings");
  }

  @Test
  void aPartGoesWithItsLastHolder() {
    var shared = new SharedReads();
    List<ReadSet> sets =
        IntStream.range(0, 3).mapToObj(file -> share(shared, Habit.ALL, file, 400)).toList();
    SortedMap<Integer, byte[]> written = shared.takeChanges();
    assertFalse(written.isEmpty());

    shared.count(sets.get(0), -1);
    shared.count(sets.get(1), -1);
    assertTrue(shared.takeChanges().isEmpty());

    shared.count(sets.get(2), -1);
    SortedMap<Integer, byte[]> deleted = shared.takeChanges();
    assertEquals(written.keySet(), deleted.keySet());
    assertTrue(deleted.values().stream().allMatch(row -> row.length == 0));
  }

  private static Stored store(Habit habit, int size) {
    var shared = new SharedReads();
    var order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(order, new Random(7));
    var rows = new byte[size][];
    for (int file : order) {
      var out = new ByteWriter();
      share(shared, habit, file, size).writeTo(out, size);
      rows[file] = out.toBytes();
    }
    return new Stored(List.of(rows), shared.takeChanges());
  }

  private static ReadSet share(SharedReads shared, Habit habit, int file, int size) {
    var collector = new ReadSet.Collector("u" + file);
    for (int thing : habit.thingsOf(file, size)) {
      collector.add(READS[thing]);
    }
    ReadSet set = shared.share(collector.build(), size);
    shared.count(set, 1);
    return set;
  }
}
