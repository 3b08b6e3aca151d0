package dev.hookd.builder.facts;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.Spots;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import dev.hookd.text.WordsCodec;
import java.util.List;

/**
 * Packs a file's words beside its nodes. Most are the name of a node on that line, and then take
 * one byte that compresses well, in place of a hash that does not.
 */
final class NodeWords {
  private static final WordForm[] FORMS = WordForm.values();

  private NodeWords() {}

  /**
   * Writes the forms of the words at nodes, and gives the other words, packed.
   *
   * @param named the nodes that have a name and a line, in the order in which they are read back
   */
  static byte[] write(Words words, List<Node> named, ByteWriter out) {
    Spots all = words.spots();
    var atNodes = new Spots();
    var forms = new byte[named.size()];
    for (int i = 0; i < forms.length; i++) {
      Node node = named.get(i);
      long hash = Words.hash(node.name);
      forms[i] = (byte) all.formsAt(hash, node.line);
      if (forms[i] != 0) {
        atNodes.add(hash, node.line);
      }
    }
    out.raw(forms);
    return WordsCodec.encode(words.without(atNodes));
  }

  static Words read(List<Node> named, ByteReader forms, byte[] others) {
    var words = new Words.Builder();
    for (Node node : named) {
      for (int left = forms.int8(); left != 0; left &= left - 1) {
        words.add(Words.hash(node.name), FORMS[Integer.numberOfTrailingZeros(left)], node.line);
      }
    }
    WordsCodec.addTo(words, others);
    return words.build();
  }
}
