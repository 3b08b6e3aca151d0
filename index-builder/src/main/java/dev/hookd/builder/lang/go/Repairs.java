package dev.hookd.builder.lang.go;

import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The grammar lets {@code new} take only a type, but {@code (new)(f(x))} is an ordinary call. */
final class Repairs {
  private static final Set<String> BEFORE_A_MEMBER_OR_DECLARATION = Set.of(".", "func", ")");
  private static final Set<String> STARTS_OF_TYPES =
      Set.of("[", "map", "chan", "func", "struct", "interface");

  private Repairs() {}

  static Optional<byte[]> of(SyntaxTree broken) {
    byte[] source = broken.source();
    List<SyntaxNode> tokens = broken.root().leaves();
    var repaired = new ByteArrayOutputStream();
    int copied = 0;
    for (int i = 1; i + 2 < tokens.size(); i++) {
      SyntaxNode name = tokens.get(i);
      if (name.text().equals("new")
          && tokens.get(i + 1).is("(")
          && !BEFORE_A_MEMBER_OR_DECLARATION.contains(tokens.get(i - 1).text())
          && !STARTS_OF_TYPES.contains(tokens.get(i + 2).text())) {
        repaired.write(source, copied, name.start() - copied);
        repaired.write('(');
        repaired.write(source, name.start(), name.end() - name.start());
        repaired.write(')');
        copied = name.end();
      }
    }
    repaired.write(source, copied, source.length - copied);
    return copied == 0 ? Optional.empty() : Optional.of(repaired.toByteArray());
  }
}
