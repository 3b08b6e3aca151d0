package dev.hookd.builder.facts;

import static dev.hookd.builder.facts.Hashes.mix64;

import dev.hookd.builder.facts.Reads.Question;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Compares two versions of a file: which reads of it would now get another answer? */
public final class Surface {
  private final Map<Long, Long> answers = new HashMap<>();

  /** A declaration's header and those around it, which a reader can reach without a lookup. */
  private final IdentityHashMap<Decl, Long> headers = new IdentityHashMap<>();

  private Surface(@Nullable FileFacts file) {
    if (file != null) {
      file.declarations().forEach(this::addAnswers);
      answer(Reads.project(Question.FILE, file.path()), headerOf(file.module()));
      answer(Reads.code(file, null), hash(0, file.module(), true));
    }
  }

  /** Either version is null if the file did not exist or had no facts. */
  public static void forEachChange(
      @Nullable FileFacts before, @Nullable FileFacts after, LongConsumer changed) {
    Map<Long, Long> old = new Surface(before).answers;
    new Surface(after)
        .answers.forEach(
            (read, answer) -> {
              if (!answer.equals(old.remove(read))) {
                changed.accept(read);
              }
            });
    old.keySet().forEach(changed::accept);
  }

  /** Every read that a version of a file can have answered, when only its keys are known. */
  public static void forEachAnswered(String path, List<String> published, LongConsumer reads) {
    reads.accept(Reads.anything(path));
    reads.accept(Reads.project(Question.FILE, path));
    published.forEach(key -> reads.accept(Reads.project(Question.PUBLISHED, key)));
  }

  private void addAnswers(Decl decl) {
    long header = headerOf(decl);
    if (decl.owner != null) {
      answer(Reads.name(decl.file(), decl.name), header);
      answer(Reads.memberList(decl.owner), header);
    }
    for (String key : decl.publishedAs) {
      answer(Reads.project(Question.PUBLISHED, key), header);
    }
    if (decl.unit == decl) {
      answer(Reads.code(decl.file(), decl), hash(0, decl, true));
    }
  }

  private void answer(long read, long part) {
    answers.merge(read, part, Hashes::mix64);
  }

  private long headerOf(Decl decl) {
    Long known = headers.get(decl);
    if (known == null) {
      known = hash(decl.enclosing == null ? 0 : headerOf(decl.enclosing), decl, false);
      headers.put(decl, known);
    }
    return known;
  }

  private static long hash(long seed, @Nullable Node node, boolean withBodies) {
    if (node == null) {
      return mix64(seed, -1);
    }
    long hash = mix64(mix64(mix64(seed, node.op.ordinal()), node.value), node.name);
    if (!(node instanceof Decl decl)) {
      return hash(hash, node.children, withBodies);
    }
    hash = mix64(mix64(mix64(mix64(hash, decl.kind.ordinal()), decl.flags), decl.key), decl.label);
    for (String key : decl.publishedAs) {
      hash = mix64(hash, key);
    }
    hash = hash(hash(hash, decl.annotations, withBodies), decl.typeParameters, withBodies);
    hash = hash(hash(hash, decl.parameters, withBodies), decl.supertypes, withBodies);
    hash = hash(hash, decl.type, withBodies);
    return withBodies ? hash(hash, decl.body, true) : mix64(hash, decl.body == null ? 0 : 1);
  }

  private static long hash(long seed, List<? extends Node> nodes, boolean withBodies) {
    long hash = mix64(seed, nodes.size());
    for (Node node : nodes) {
      hash = hash(hash, node, withBodies);
    }
    return hash;
  }
}
