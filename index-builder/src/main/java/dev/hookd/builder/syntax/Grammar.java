package dev.hookd.builder.syntax;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A tree-sitter grammar. Its native library is loaded when the first file needs it. */
public final class Grammar {
  private final String name;
  private final UnaryOperator<byte[]> easing;
  private @Nullable Tables tables;

  private Grammar(String name, UnaryOperator<byte[]> easing) {
    this.name = name;
    this.easing = easing;
  }

  /** A grammar of the bundle: "CSharp" for {@code tree-sitter-c-sharp.so}. */
  public static Grammar named(String name) {
    return new Grammar(name, UnaryOperator.identity());
  }

  /**
   * This grammar, shown a text of the same length that it parses faster. The tree keeps the
   * original text and its lines.
   */
  public Grammar easedBy(UnaryOperator<byte[]> change) {
    return new Grammar(name, change);
  }

  byte[] eased(byte[] utf8) {
    return easing.apply(utf8);
  }

  String library() {
    return name.replaceAll("\\B[A-Z]", "-$0").toLowerCase(Locale.ROOT);
  }

  synchronized Tables tables() {
    if (tables == null) {
      tables = Tables.of(TreeSitter.language(library()));
    }
    return tables;
  }

  /**
   * The grammar's names, copied out once. The last symbol stands for ERROR.
   *
   * @param firstType where its symbols begin in a numbering of those of all grammars
   */
  record Tables(
      long language,
      int firstType,
      String[] types,
      boolean[] named,
      boolean[] comment,
      String[] fields) {
    private static final AtomicInteger TYPES = new AtomicInteger();

    static Tables of(long language) {
      int count = TreeSitter.symbolCount(language);
      var types = new String[count + 1];
      var named = new boolean[count + 1];
      var comment = new boolean[count + 1];
      for (int symbol = 0; symbol < count; symbol++) {
        types[symbol] = TreeSitter.symbolName(language, symbol).intern();
        named[symbol] = TreeSitter.isNamed(language, symbol);
        comment[symbol] = named[symbol] && types[symbol].endsWith("comment");
      }
      types[count] = "ERROR";
      named[count] = true;
      var fields = new String[TreeSitter.fieldCount(language) + 1];
      fields[0] = "";
      for (int field = 1; field < fields.length; field++) {
        fields[field] = TreeSitter.fieldName(language, field).intern();
      }
      return new Tables(language, TYPES.getAndAdd(types.length), types, named, comment, fields);
    }

    int errorSymbol() {
      return types.length - 1;
    }
  }
}
