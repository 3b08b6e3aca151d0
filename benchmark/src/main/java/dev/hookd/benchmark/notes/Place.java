package dev.hookd.benchmark.notes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;

/** A line of a corpus. As text it is a SYMBOL for {@code hook-client}. */
record Place(String file, int line) implements Comparable<Place> {
  private static final Comparator<Place> ORDER =
      Comparator.comparing(Place::file).thenComparingInt(Place::line);

  static Place of(JsonNode row) {
    return new Place(row.path("file").asText(), row.path("line").asInt());
  }

  @Override
  public int compareTo(Place other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
