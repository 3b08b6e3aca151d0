package dev.hookd.builder.bind;

import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.LimitException;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.facts.Reads;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The state of one thread while it binds one file: open questions, and what they have read.
 *
 * <p>A file is over the limit if it would be so when bound alone. What other files happen to have
 * worked out must not decide that, or an update could differ from a rebuild.
 */
final class Evaluation implements Reads.Listener {
  private static final int MAX_OPEN_QUESTIONS = 4_000;
  private static final long BASE_STEPS = 50_000_000;
  private static final long STEPS_PER_NODE = 500;
  private static final int REPEATS_CHECKED = 6;
  private static final AtomicInteger SERIAL = new AtomicInteger();

  /** Where an open question's part of the two stacks begins. */
  private static final class Frame {
    int firstRead;
    int firstBasis;
    boolean metCycle;
    long firstStep;
    long nestedSteps;
    int height;
  }

  private final int serial = SERIAL.incrementAndGet();
  private final ReadSet.Collector collected;
  private final List<Map<Object, Answer>> answersByMemo = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>(List.of(new Frame()));
  private final ArrayDeque<Answer> uncollected = new ArrayDeque<>();
  private Frame frame = frames.get(0);
  private int depth;
  private long[] reads = new long[256];
  private int readCount;
  private Answer[] basis = new Answer[256];
  private int basisCount;
  private final long limit;
  private long steps;
  private boolean hasBlamed;

  /** At least the steps that the answers of other files have spared this one. */
  private long sparedSteps;

  private boolean hasBorrowed;

  /** Whether questions nest to the limit, those that other files answered included. */
  private boolean isDeep;

  Evaluation(FileFacts file) {
    collected = new ReadSet.Collector(file.path());
    limit = BASE_STEPS + STEPS_PER_NODE * file.nodeCount();
  }

  static Evaluation current() {
    if (Reads.listener() instanceof Evaluation evaluation) {
      return evaluation;
    }
    throw new IllegalStateException("a memo can be read only while a file is being bound");
  }

  Map<Object, Answer> answersOf(int memo) {
    while (answersByMemo.size() <= memo) {
      answersByMemo.add(new HashMap<>());
    }
    return answersByMemo.get(memo);
  }

  boolean canGoDeeper() {
    isDeep |= depth >= MAX_OPEN_QUESTIONS;
    return depth < MAX_OPEN_QUESTIONS;
  }

  boolean isOverLimit() {
    return steps > limit;
  }

  /** Whether the answers of other files may have decided where a limit was met. */
  boolean mayDifferAlone() {
    return steps + sparedSteps > limit || (isDeep && hasBorrowed);
  }

  static LimitException overLimit() {
    return new LimitException("binding took too many steps");
  }

  /** Gives the new question's depth. */
  int open() {
    if (++depth == frames.size()) {
      frames.add(new Frame());
    }
    frame = frames.get(depth);
    frame.firstRead = readCount;
    frame.firstBasis = basisCount;
    frame.metCycle = false;
    frame.firstStep = steps;
    frame.nestedSteps = 0;
    frame.height = 0;
    return depth;
  }

  void close(Answer answer, Object value) {
    long spent = steps - frame.firstStep;
    giveSources(answer, frame);
    answer.steps = spent - frame.nestedSteps;
    answer.metCycle = frame.metCycle;
    answer.height = frame.height + 1;
    answer.value = Objects.requireNonNull(value, "a memo's value");
    readCount = frame.firstRead;
    basisCount = frame.firstBasis;
    frame = frames.get(--depth);
    frame.nestedSteps += spent;
  }

  /** Whether the open question at this depth has passed the limit by itself; notes by how much. */
  boolean blames(Answer unfinished, int itsDepth) {
    unfinished.steps = steps - frames.get(itsDepth).firstStep;
    if (hasBlamed || unfinished.steps <= limit) {
      return false;
    }
    giveSources(unfinished, frames.get(itsDepth));
    hasBlamed = true;
    return true;
  }

  /** Fails at once on a question that is already known to take more than this file may. */
  void failIfBeyondReach(Answer unfinished) {
    if (unfinished.steps > limit) {
      use(unfinished);
      steps += unfinished.steps;
      throw overLimit();
    }
  }

  private void giveSources(Answer answer, Frame from) {
    if (readCount > from.firstRead) {
      answer.reads = Arrays.copyOfRange(reads, from.firstRead, readCount);
    }
    if (basisCount > from.firstBasis) {
      answer.basis = Arrays.copyOfRange(basis, from.firstBasis, basisCount);
    }
    answer.author = serial;
  }

  void metCycle() {
    frame.metCycle = true;
  }

  void use(Answer answer) {
    step();
    frame.metCycle |= answer.metCycle;
    frame.height = Math.max(frame.height, answer.height);
    if (answer.author != serial) {
      hasBorrowed = true;
      isDeep |= depth + answer.height > MAX_OPEN_QUESTIONS;
    }
    if (!answer.hasSources()) {
      return;
    }
    if (depth == 0) {
      collect(answer);
      return;
    }
    for (int i = Math.max(frame.firstBasis, basisCount - REPEATS_CHECKED); i < basisCount; i++) {
      if (basis[i] == answer) {
        return;
      }
    }
    if (basisCount == basis.length) {
      basis = Arrays.copyOf(basis, basisCount * 2);
    }
    basis[basisCount++] = answer;
  }

  @Override
  public void read(long read) {
    step();
    if (depth == 0) {
      collected.add(read);
      return;
    }
    for (int i = Math.max(frame.firstRead, readCount - REPEATS_CHECKED); i < readCount; i++) {
      if (reads[i] == read) {
        return;
      }
    }
    if (readCount == reads.length) {
      reads = Arrays.copyOf(reads, readCount * 2);
    }
    reads[readCount++] = read;
  }

  /** All that was read, by questions that a failure left open too. */
  ReadSet finish() {
    for (int i = 0; i < readCount; i++) {
      collected.add(reads[i]);
    }
    for (int i = 0; i < basisCount; i++) {
      collect(basis[i]);
    }
    return collected.build();
  }

  private void collect(Answer first) {
    for (Answer answer = first; answer != null; answer = uncollected.poll()) {
      if (answer.collectedBy != serial) {
        answer.collectedBy = serial;
        sparedSteps += answer.author == serial ? 0 : answer.steps;
        for (long read : answer.reads) {
          collected.add(read);
        }
        for (Answer earlier : answer.basis) {
          if (earlier.collectedBy != serial) {
            uncollected.push(earlier);
          }
        }
      }
    }
  }

  /** Goes on for a while past the limit, to learn which question is to blame. */
  private void step() {
    if (++steps > limit + limit / 2) {
      throw overLimit();
    }
  }
}
