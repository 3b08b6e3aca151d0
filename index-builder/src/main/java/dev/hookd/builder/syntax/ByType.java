package dev.hookd.builder.syntax;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what follows from a node's type alone, for a question that is put to most nodes. */
public final class ByType<T> {
  private final Function<SyntaxNode, T> question;
  private volatile @Nullable Object[] answers = {};

  /** The question may look only at a node's type and at whether it is named. */
  public ByType(Function<SyntaxNode, T> question) {
    this.question = question;
  }

  @SuppressWarnings("unchecked") // Only the question's answers are stored.
  public T of(SyntaxNode node) {
    int type = node.tree().tables.firstType() + node.tree().symbol(node.index());
    @Nullable Object[] known = answers;
    Object answer = type < known.length ? known[type] : null;
    return answer == null ? learn(type, question.apply(node)) : (T) answer;
  }

  private synchronized T learn(int type, T answer) {
    @Nullable Object[] more = Arrays.copyOf(answers, Math.max(answers.length, type + 1));
    more[type] = answer;
    answers = more;
    return answer;
  }
}
