package dev.hookd.benchmark.accuracy.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Positions within one file. The Tree API has none for names, so they are found in the text. */
final class Source {
  final CompilationUnitTree unit;
  final String file;
  private final Trees trees;
  private final String text;

  Source(Path root, CompilationUnitTree unit, Trees trees) throws IOException {
    this.unit = unit;
    this.trees = trees;
    file = root.relativize(Path.of(unit.getSourceFile().toUri())).toString();
    text = unit.getSourceFile().getCharContent(true).toString();
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(@Nullable Tree tree) {
    return tree == null ? -1 : (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  long line(int position) {
    return unit.getLineMap().getLineNumber(position);
  }

  /** The trees that javac makes up have no end. */
  boolean isWritten(Tree tree) {
    return end(tree) > 0;
  }

  /** The line of the first such identifier at or after a position, outside comments. */
  long lineOfName(String name, int position) {
    int next = position;
    while (true) {
      int start = next;
      if (text.startsWith("//", start)) {
        next = text.indexOf('\n', start);
      } else if (text.startsWith("/*", start)) {
        next = text.indexOf("*/", start + 2) + 2;
      } else {
        while (Character.isJavaIdentifierPart(text.charAt(next))) {
          next++;
        }
        if (text.substring(start, next).equals(name)) {
          return line(start);
        }
        next = Math.max(next, start + 1);
      }
    }
  }
}
