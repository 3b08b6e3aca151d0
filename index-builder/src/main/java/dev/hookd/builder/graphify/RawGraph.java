package dev.hookd.builder.graphify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a graph that an index needs. Links may be read before the nodes that they join. */
final class RawGraph {
  /** The relations that are kept. */
  enum Relation {
    CALLS,
    BUILDS,
    PASSES,
    CONTAINS,
    HAS_METHOD,
    IMPORTS,
    INHERITS,
    NAMES_TYPE,
    USES;

    static @Nullable Relation named(String name) {
      return switch (name) {
        case "calls" -> CALLS;
        case "instantiates" -> BUILDS;
        case "indirect_call" -> PASSES;
        case "contains", "defines", "case_of" -> CONTAINS;
        case "method" -> HAS_METHOD;
        case "imports", "re_exports" -> IMPORTS;
        case "inherits", "extends", "implements", "mixes_in", "embeds" -> INHERITS;
        case "references" -> NAMES_TYPE;
        case "uses_static_prop", "references_constant" -> USES;
        default -> null;
      };
    }
  }

  /** A node; its label stays empty if it is only linked to, or is not code with a line. */
  static final class Vertex {
    final int key;
    String label = "";
    String file = "";
    int line;
    boolean contained;
    boolean hasMethods;
    @Nullable Vertex owner;

    Vertex(int key) {
      this.key = key;
    }
  }

  /** An edge, with the place of its call or import; the line is 0 if it has none. */
  record Link(
      Vertex source, Vertex target, Relation relation, boolean certain, String file, int line) {}

  final List<Vertex> vertices = new ArrayList<>();
  final List<Link> links = new ArrayList<>();

  /** By a hash of the id: ids are long, and most of what a large graph would cost to hold. */
  private final Map<Long, Vertex> byId = new HashMap<>();

  private final Map<String, String> files = new HashMap<>();

  Vertex vertex(String id) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < id.length(); i++) {
      hash = (hash ^ id.charAt(i)) * 0x100000001b3L;
    }
    return byId.computeIfAbsent(
        hash,
        unused -> {
          var vertex = new Vertex(vertices.size() + 1);
          vertices.add(vertex);
          return vertex;
        });
  }

  /** One string for each file, however many nodes name it. */
  String file(String name) {
    return files.computeIfAbsent(name, same -> same);
  }

  void forgetIds() {
    byId.clear();
  }
}
