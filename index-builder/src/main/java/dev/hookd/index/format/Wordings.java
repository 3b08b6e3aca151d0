package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Compression;
import dev.hookd.model.Definition;
import dev.hookd.model.Signature.Wording;
import java.util.List;

/**
 * The wordings of an outline's signatures, deflated: they are most of its text, and seldom read.
 * Each is the text before the definition's name, that after it, and the parameters.
 */
final class Wordings {
  private static final int HOLDS_NAME = 1;

  private final ByteReader terms;
  private final int[] starts;

  /** For each, its count of parameters, and a bit. */
  private final int[] shapes;

  Wordings(byte[] row, int position, int count) {
    ByteReader[] streams = Compression.unpack(row, position, 2);
    terms = streams[0];
    starts = new int[count];
    shapes = new int[count];
    for (int place = 0; place < count; place++) {
      starts[place] = terms.position();
      shapes[place] = streams[1].count();
      terms.skipTerms(1 + (shapes[place] & HOLDS_NAME) + (shapes[place] >> 1));
    }
  }

  /** Nothing may be written behind them. */
  static void write(List<Definition> definitions, ByteWriter out) {
    var terms = new ByteWriter(definitions.size() * 48 + 16);
    var shapes = new ByteWriter(definitions.size() + 16);
    for (Definition definition : definitions) {
      String text = definition.signature().text();
      int at = text.isEmpty() ? -1 : text.indexOf(definition.name());
      shapes.count(definition.parameters().size() << 1 | (at < 0 ? 0 : HOLDS_NAME));
      terms.term(at < 0 ? text : text.substring(0, at));
      if (at >= 0) {
        terms.term(text.substring(at + definition.name().length()));
      }
      for (String parameter : definition.parameters()) {
        terms.term(parameter);
      }
    }
    Compression.pack(out, terms, shapes);
  }

  Wording at(int place, String name) {
    ByteReader in = terms.at(starts[place]);
    boolean holdsName = (shapes[place] & HOLDS_NAME) != 0;
    String text = holdsName ? in.term().concat(name).concat(in.term()) : in.term();
    var parameters = new String[shapes[place] >> 1];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = in.term();
    }
    return new Wording(text, List.of(parameters));
  }
}
