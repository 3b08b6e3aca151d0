package dev.hookd.builder.syntax;

import dev.hookd.builder.facts.LimitException;
import dev.hookd.bytes.ByteSearch;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A parsed file as flat arrays in document order, with nothing native behind it. */
public final class SyntaxTree {
  private static final int SYMBOL_AND_FIELD = 0;
  private static final int START = 1;
  private static final int END = 2;
  private static final int PARENT = 3;
  private static final int AFTER = 4;
  private static final int STRIDE = 5;
  private static final long BASE_STEPS = 100_000_000;
  private static final long STEPS_PER_BYTE = 500;

  private long stepsLeft;
  final Grammar.Tables tables;
  final byte[] source;
  private final int[] lineStarts;
  private int lastLine = 1;
  private final boolean hasErrors;
  private final int[] cells;

  SyntaxTree(Grammar.Tables tables, byte[] source, int[] cells, boolean hasErrors) {
    this.tables = tables;
    this.source = source;
    this.cells = cells;
    this.hasErrors = hasErrors;
    this.lineStarts = lineStarts(source);
    stepsLeft = BASE_STEPS + STEPS_PER_BYTE * source.length;
  }

  public SyntaxNode root() {
    return new SyntaxNode(this, 0);
  }

  /** The UTF-8 text that was parsed; not to be changed. */
  public byte[] source() {
    return source;
  }

  /** Whether the parser skipped or invented anything. */
  public boolean hasErrors() {
    return hasErrors;
  }

  /** The outermost ERROR nodes. */
  public List<SyntaxNode> errors() {
    var errors = new ArrayList<SyntaxNode>();
    int node = 0;
    while (hasErrors && node < after(0)) {
      if (symbol(node) == tables.errorSymbol()) {
        errors.add(new SyntaxNode(this, node));
        node = after(node);
      } else {
        node++;
      }
    }
    return errors;
  }

  /** The line, from 1, that holds a byte offset. */
  public int lineAt(int offset) {
    // Nodes are asked about in order, so most are on the line of the one before.
    int line = lastLine;
    if (offset < lineStarts[line - 1] || line == lineStarts.length || offset >= lineStarts[line]) {
      int found = Arrays.binarySearch(lineStarts, offset);
      line = found >= 0 ? found + 1 : -found - 1;
      lastLine = Math.max(1, line);
    }
    return line;
  }

  /** The tokens with this text among the first few on a line. */
  public List<SyntaxNode> tokensSpelled(String text, int line, int mostTokens) {
    var found = new ArrayList<SyntaxNode>(1);
    if (line < 1 || line > lineStarts.length) {
      return found;
    }
    byte[] wanted = text.getBytes(StandardCharsets.UTF_8);
    int lineEnd = line == lineStarts.length ? source.length : lineStarts[line];
    int left = mostTokens;
    for (int node = firstFrom(lineStart(line));
        node < after(0) && start(node) < lineEnd && left > 0;
        node++) {
      if (after(node) == node + 1) {
        left--;
        if (Arrays.equals(source, start(node), end(node), wanted, 0, wanted.length)) {
          found.add(new SyntaxNode(this, node));
        }
      }
    }
    return found;
  }

  private int firstFrom(int offset) {
    int low = 0;
    for (int high = after(0); low < high; ) {
      int middle = (low + high) >>> 1;
      if (start(middle) < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  int lineStart(int line) {
    return lineStarts[line - 1];
  }

  int symbol(int node) {
    return cells[node * STRIDE + SYMBOL_AND_FIELD] & 0xffff;
  }

  int field(int node) {
    return cells[node * STRIDE + SYMBOL_AND_FIELD] >>> 16;
  }

  int start(int node) {
    return cells[node * STRIDE + START];
  }

  int end(int node) {
    return cells[node * STRIDE + END];
  }

  int parent(int node) {
    step();
    return cells[node * STRIDE + PARENT];
  }

  /** The first node past this one's descendants. */
  int after(int node) {
    step();
    return cells[node * STRIDE + AFTER];
  }

  /** Bounds whatever walks the tree. It is a count, so that the outcome is the same each time. */
  private void step() {
    if (--stepsLeft < 0) {
      throw overLimit();
    }
  }

  private static LimitException overLimit() {
    return new LimitException("reading its syntax took too many steps");
  }

  private static int[] lineStarts(byte[] source) {
    var starts = new int[ByteSearch.count(source, '\n', 0, source.length) + 1];
    for (int line = 1; line < starts.length; line++) {
      starts[line] = ByteSearch.next(source, '\n', starts[line - 1]) + 1;
    }
    return starts;
  }
}
