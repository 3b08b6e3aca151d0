package dev.hookd.builder.syntax;

import static dev.hookd.builder.syntax.NativeMemory.int32;
import static dev.hookd.builder.syntax.NativeMemory.int64;
import static dev.hookd.builder.syntax.NativeMemory.uint16;

import java.util.ArrayList;
import java.util.List;
import org.treesitter.TSTree;

/**
 * Copies a tree by reading tree-sitter's own memory, which avoids a JNI call for each node. The
 * offsets are those of the private structs of the pinned version on 64-bit little-endian machines,
 * so {@link Parser} compares the result with the cursor's before it relies on it.
 */
final class DirectFlattener {
  private static final int TREE_LANGUAGE = 8;

  private static final int SUBTREE_PADDING = 4;
  private static final int SUBTREE_SIZE = 16;
  private static final int SUBTREE_CHILD_COUNT = 36;
  private static final int SUBTREE_SYMBOL = 40;
  private static final int SUBTREE_FLAGS = 44;
  private static final int SUBTREE_PRODUCTION = 66;
  private static final int VISIBLE = 1;
  private static final int EXTRA = 4;

  private static final int LANGUAGE_LONGEST_ALIAS_SEQUENCE = 36;
  private static final int LANGUAGE_FIELD_SLICES = 88;
  private static final int LANGUAGE_FIELD_ENTRIES = 96;
  private static final int LANGUAGE_PUBLIC_SYMBOLS = 112;
  private static final int LANGUAGE_ALIAS_SEQUENCES = 128;

  /** A subtree whose children are being read. */
  private static final class Frame {
    long nextChild;
    long end;
    int production;
    int structuralIndex;
    int fieldForChildren;
    boolean shown;
  }

  private final SyntaxTree out;
  private final int longestAliasSequence;
  private final long fieldSlices;
  private final long fieldEntries;
  private final long publicSymbols;
  private final long aliasSequences;
  private final List<Frame> frames = new ArrayList<>();
  private int depth;
  private int position;

  private DirectFlattener(long language, SyntaxTree out) {
    this.out = out;
    longestAliasSequence = uint16(language + LANGUAGE_LONGEST_ALIAS_SEQUENCE);
    fieldSlices = int64(language + LANGUAGE_FIELD_SLICES);
    fieldEntries = int64(language + LANGUAGE_FIELD_ENTRIES);
    publicSymbols = int64(language + LANGUAGE_PUBLIC_SYMBOLS);
    aliasSequences = int64(language + LANGUAGE_ALIAS_SEQUENCES);
  }

  static void flatten(TSTree tree, SyntaxTree out) {
    long address = NativeMemory.addressOf(tree);
    new DirectFlattener(int64(address + TREE_LANGUAGE), out).copy(int64(address));
  }

  private void copy(long root) {
    visit(root, 0, 0, true);
    while (depth > 0) {
      step(frames.get(depth - 1));
    }
  }

  private void step(Frame parent) {
    if (parent.nextChild == parent.end) {
      depth--;
      if (parent.shown) {
        out.leave();
      }
      return;
    }
    long child = int64(parent.nextChild);
    parent.nextChild += Long.BYTES;
    if ((flags(child) & EXTRA) != 0) {
      visit(child, 0, 0, false);
      return;
    }
    int index = parent.structuralIndex++;
    int field = field(parent.production, index);
    visit(
        child,
        alias(parent.production, index),
        field == 0 ? parent.fieldForChildren : field,
        false);
  }

  private void visit(long subtree, int alias, int field, boolean isRoot) {
    boolean inline = isInline(subtree);
    int start = position + (inline ? (int) (subtree >>> 48) & 0xff : paddingOf(subtree));
    int end = start + (inline ? (int) (subtree >>> 56) : int32(subtree + SUBTREE_SIZE));
    boolean shown = isRoot || alias != 0 || (flags(subtree) & VISIBLE) != 0;
    if (shown) {
      int own = inline ? (int) (subtree >>> 8) & 0xff : uint16(subtree + SUBTREE_SYMBOL);
      out.enter(publicSymbol(alias == 0 ? own : alias), field, start, end);
    }
    int children = inline ? 0 : int32(subtree + SUBTREE_CHILD_COUNT);
    if (children == 0) {
      position = end;
      if (shown) {
        out.leave();
      }
      return;
    }
    if (depth == frames.size()) {
      frames.add(new Frame());
    }
    Frame frame = frames.get(depth++);
    frame.nextChild = subtree - (long) children * Long.BYTES;
    frame.end = subtree;
    frame.production = uint16(subtree + SUBTREE_PRODUCTION);
    frame.structuralIndex = 0;
    frame.fieldForChildren = shown ? 0 : field;
    frame.shown = shown;
  }

  private int publicSymbol(int symbol) {
    return symbol >= out.tables.errorSymbol() ? symbol : uint16(publicSymbols + 2L * symbol);
  }

  private int alias(int production, int index) {
    return production == 0
        ? 0
        : uint16(aliasSequences + 2L * ((long) production * longestAliasSequence + index));
  }

  private int field(int production, int index) {
    if (production == 0 || fieldSlices == 0) {
      return 0;
    }
    int slice = int32(fieldSlices + 4L * production);
    long entry = fieldEntries + 4L * (slice & 0xffff);
    for (int left = slice >>> 16; left > 0; left--, entry += 4) {
      int packed = int32(entry);
      // The high half is the child's index and, above it, the flag for an inherited field.
      if (packed >>> 16 == index) {
        return packed & 0xffff;
      }
    }
    return 0;
  }

  private static int paddingOf(long subtree) {
    return int32(subtree + SUBTREE_PADDING);
  }

  /** An inline leaf keeps the same flags one bit higher, above its mark. */
  private static int flags(long subtree) {
    return isInline(subtree) ? (int) subtree >> 1 : uint16(subtree + SUBTREE_FLAGS);
  }

  private static boolean isInline(long subtree) {
    return (subtree & 1) != 0;
  }
}
