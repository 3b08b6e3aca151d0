package dev.hookd.install;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A JSON value and its place in a text.
 *
 * @param key its name in the object around it, or its index in the array
 * @param keyStart where its key starts; where it has none, {@code start}
 * @param scalar its text if it has no children, without quotes or escapes
 */
record JsonSpan(
    String key,
    int keyStart,
    int start,
    int end,
    int line,
    JsonToken kind,
    String scalar,
    List<JsonSpan> children) {

  /** Reads one object, with comments or without. */
  static JsonSpan parse(String text, boolean trailingCommas) throws SettingsException {
    var factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, trailingCommas)
            .build();
    try (JsonParser parser = factory.createParser(text.toCharArray())) {
      try {
        return readDocument(parser);
      } catch (JsonProcessingException e) {
        // Jackson's message goes on to name its own options and the source.
        String fault =
            e.getOriginalMessage().split(" \\((start marker|for \\w+ starting)|: enable|\\R")[0];
        throw SettingsException.atLine(line(parser), "not valid JSON (" + fault + ")");
      }
    } catch (SettingsException e) {
      throw e;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonSpan readDocument(JsonParser parser) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw SettingsException.atLine(line(parser), "the settings are not a JSON object");
    }
    JsonSpan root = read(parser, "", tokenStart(parser));
    if (parser.nextToken() != null) {
      throw SettingsException.atLine(line(parser), "there is more after the closing brace");
    }
    return root;
  }

  private static JsonSpan read(JsonParser parser, String key, int keyStart) throws IOException {
    JsonToken kind = parser.currentToken();
    int start = tokenStart(parser);
    int line = line(parser);
    String scalar = kind.isStructStart() ? "" : parser.getText();
    var children = new ArrayList<JsonSpan>();
    while (kind.isStructStart() && !parser.nextToken().isStructEnd()) {
      int childStart = tokenStart(parser);
      String childKey = Integer.toString(children.size());
      if (kind == JsonToken.START_OBJECT) {
        childKey = parser.currentName();
        parser.nextToken();
      }
      children.add(read(parser, childKey, childStart));
    }
    boolean asWritten = kind.isScalarValue() && kind != JsonToken.VALUE_STRING;
    int end = asWritten ? start + scalar.length() : (int) parser.currentLocation().getCharOffset();
    return new JsonSpan(key, keyStart, start, end, line, kind, scalar, children);
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private static int line(JsonParser parser) {
    return parser.currentLocation().getLineNr();
  }

  /** The value that a path of keys leads to. Of repeated keys the last counts, as in hosts. */
  Optional<JsonSpan> at(List<String> path) {
    Optional<JsonSpan> found = Optional.of(this);
    for (String step : path) {
      found =
          found.flatMap(
              parent ->
                  parent.children.stream().filter(c -> c.key.equals(step)).reduce((a, b) -> b));
    }
    return found;
  }

  List<JsonSpan> childrenOf(String... path) {
    return at(List.of(path)).map(JsonSpan::children).orElse(List.of());
  }

  /** The scalar at a path, or empty. */
  String textOf(String... path) {
    return at(List.of(path)).map(JsonSpan::scalar).orElse("");
  }

  boolean isObject() {
    return kind == JsonToken.START_OBJECT;
  }
}
