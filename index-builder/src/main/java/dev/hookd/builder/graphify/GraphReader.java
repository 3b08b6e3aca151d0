package dev.hookd.builder.graphify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.hookd.builder.graphify.RawGraph.Link;
import dev.hookd.builder.graphify.RawGraph.Relation;
import dev.hookd.builder.graphify.RawGraph.Vertex;
import dev.hookd.control.BuildException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Streams a graph file, in any of the shapes and key orders that graphify has written. */
final class GraphReader {
  private static final int MOST_LINE_DIGITS = 8;

  private interface RowReader {
    void read() throws IOException;
  }

  private final JsonParser json;
  private final RawGraph graph = new RawGraph();

  /** The plain values of the node or link being read. */
  private final Map<String, String> row = new HashMap<>();

  private GraphReader(JsonParser json) {
    this.json = json;
  }

  static RawGraph read(Path file) throws BuildException {
    // Python writes NaN for a weight that is not a number.
    var factory = JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();
    try (JsonParser json = factory.createParser(file.toFile())) {
      return new GraphReader(json).readGraph();
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
      boolean cut =
          e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
      String fault = cut ? "the file is cut short" : e.getOriginalMessage();
      throw new BuildException("not a graphify graph: " + place + fault, e);
    } catch (IOException e) {
      throw new BuildException("cannot read the graph: " + e.getMessage(), e);
    }
  }

  private RawGraph readGraph() throws IOException {
    require(json.nextToken() == JsonToken.START_OBJECT, "expected an object with nodes and links");
    boolean hasNodes = false;
    boolean hasLinks = false;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      json.nextToken();
      if (key.equals("nodes")) {
        readRows(key, this::addNode);
        hasNodes = true;
      } else if (key.equals("links") || key.equals("edges")) {
        readRows(key, this::addLink);
        hasLinks = true;
      } else {
        json.skipChildren();
      }
    }
    require(hasNodes, "it has no \"nodes\"");
    require(hasLinks, "it has neither \"links\" nor \"edges\"");
    require(json.nextToken() == null, "more follows the graph");
    graph.forgetIds();
    return graph;
  }

  private void readRows(String key, RowReader reader) throws IOException {
    require(json.currentToken() == JsonToken.START_ARRAY, "\"" + key + "\" is not an array");
    while (json.nextToken() != JsonToken.END_ARRAY) {
      require(json.currentToken() == JsonToken.START_OBJECT, "expected an object");
      row.clear();
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        JsonToken value = json.nextToken();
        if (value == JsonToken.VALUE_STRING || value == JsonToken.VALUE_NUMBER_INT) {
          row.put(field, json.getText());
        } else {
          json.skipChildren();
        }
      }
      reader.read();
    }
  }

  private void addNode() throws IOException {
    require(row.containsKey("id"), "a node has no \"id\"");
    if (value("file_type").equals("code") && line() > 0) {
      Vertex vertex = graph.vertex(value("id"));
      vertex.label = value("label");
      vertex.file = graph.file(value("source_file", "source"));
      vertex.line = line();
    }
  }

  private void addLink() throws IOException {
    // Old graphs may have source and target flipped, with the true direction beside them.
    String source = value("_src", "source", "from");
    String target = value("_tgt", "target", "to");
    require(!source.isEmpty() && !target.isEmpty(), "a link lacks its \"source\" or \"target\"");
    Relation relation = Relation.named(value("relation"));
    if (relation == null) {
      return;
    }
    Vertex from = graph.vertex(source);
    Vertex to = graph.vertex(target);
    if (relation == Relation.CONTAINS || relation == Relation.HAS_METHOD) {
      to.contained = true;
      to.owner = from;
      from.hasMethods |= relation == Relation.HAS_METHOD;
    } else {
      boolean certain = value("confidence").equals("EXTRACTED");
      graph.links.add(
          new Link(from, to, relation, certain, graph.file(value("source_file")), line()));
    }
  }

  private String value(String... keys) {
    for (String key : keys) {
      String value = row.get(key);
      if (value != null) {
        return value;
      }
    }
    return "";
  }

  /** From "L13" or "L13-L20"; 0 for free text. */
  private int line() {
    String location = value("source_location");
    int start = location.startsWith("L") ? 1 : 0;
    int end = start;
    while (end < location.length() && location.charAt(end) >= '0' && location.charAt(end) <= '9') {
      end++;
    }
    return end == start || end > MOST_LINE_DIGITS ? 0 : Integer.parseInt(location, start, end, 10);
  }

  private void require(boolean holds, String fault) throws JsonParseException {
    if (!holds) {
      throw new JsonParseException(json, fault);
    }
  }
}
