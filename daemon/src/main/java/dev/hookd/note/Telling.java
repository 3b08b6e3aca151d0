package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.model.Definition;
import dev.hookd.note.Memory.Conversation;
import dev.hookd.note.Table.Line;
import dev.hookd.note.section.Calls;
import dev.hookd.note.section.Fingerprint;
import dev.hookd.note.section.Section;
import dev.hookd.note.section.Shown;
import dev.hookd.note.section.Situation;
import dev.hookd.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One note for one conversation: it leaves out what that conversation has, unless it changed. */
final class Telling {
  private static final String PLACE = "place";

  private final Code code;
  private final Shown shown;
  private final Settings settings;
  private final boolean brief;
  private List<Definition> everySubject = List.of();
  private final Conversation conversation;
  private final Composer composer;
  private final Map<Long, Long> fingerprints = new HashMap<>();
  private final Map<Long, Long> told = new HashMap<>();
  private boolean repeats;

  Telling(Code code, Shown shown, Frame frame, Conversation conversation) {
    this.code = code;
    this.shown = shown;
    this.settings = frame.settings();
    this.brief = frame.brief();
    this.conversation = conversation;
    this.composer = new Composer(code, shown, frame);
  }

  Outcome tell(List<Subject> subjects, List<Aside> asides) {
    everySubject = subjects.stream().map(Subject::definition).toList();
    if (isRepeated(subjects)) {
      return Reason.ALREADY_SAID.silence();
    }
    subjects.forEach(this::add);
    boolean news = !repeats || !composer.drafts().isEmpty();
    Optional<String> note = composer.compose(news ? unheard(asides) : List.of());
    if (note.isEmpty()) {
      return repeats ? Reason.ALREADY_SAID.silence() : Reason.NOTHING_TO_ADD.silence();
    }
    composer.drafts().forEach(draft -> takeAsTold(draft, subjects.size() == 1));
    return Reason.NOTED.with(note.get());
  }

  void remember() {
    told.forEach(conversation::tell);
  }

  /** Takes a subject in, unless the model has all that could be said of it. */
  private void add(Subject subject) {
    if (composer.isFull()) {
      composer.leaveOut(subject);
      return;
    }
    List<Line> news =
        Table.of(subject.intent(), brief).stream()
            .filter(line -> !knows(subject, line.section()))
            .toList();
    var draft = new Draft(subject, situationOf(subject), news);
    Definition definition = subject.definition();
    boolean placed = conversation.knows(keyOf(subject, PLACE), definition.hashCode());
    repeats |= placed;
    draft.placeIsNews = !placed && !shown.sawLine(definition.path(), definition.line());
    if (!draft.slots.isEmpty() || draft.placeIsNews) {
      composer.add(draft);
    }
  }

  private Situation situationOf(Subject subject) {
    List<Definition> above =
        composer.drafts().stream()
            .filter(draft -> draft.slotNamed(Calls.class.getName()).isPresent())
            .map(draft -> draft.subject.definition())
            .toList();
    return new Situation(code, shown, settings, subject.definition(), above, everySubject, brief);
  }

  private boolean knows(Subject subject, Section section) {
    long fingerprint = fingerprintOf(subject, section);
    return conversation.knows(keyOf(subject, section.name()), fingerprint)
        || conversation.knows(keyOf(subject, section.name() + subject.intent()), fingerprint);
  }

  /** A list that had the whole budget and was still cut would come out the same for that intent. */
  private void takeAsTold(Draft draft, boolean alone) {
    Subject subject = draft.subject;
    told.put(keyOf(subject, PLACE), (long) subject.definition().hashCode());
    for (Slot slot : draft.allSlots()) {
      if (slot.whole || alone || slot.offer.forms().isEmpty()) {
        String name = slot.section.name() + (slot.whole ? "" : subject.intent());
        told.put(keyOf(subject, name), fingerprintOf(subject, slot.section));
      }
    }
  }

  /** The same search again gets nothing, even of what did not fit the first time. */
  private boolean isRepeated(List<Subject> subjects) {
    var key = new Fingerprint().add(code.view().root());
    var content = new Fingerprint();
    subjects.forEach(subject -> key.add(subject.definition().id()).add(subject.intent()));
    for (Subject subject : subjects.stream().limit(Composer.MAX_ENTRIES).toList()) {
      content.add(subject.definition());
      Table.of(subject.intent(), brief)
          .forEach(line -> content.add(fingerprintOf(subject, line.section())));
    }
    told.put(key.value(), content.value());
    return !subjects.isEmpty() && conversation.knows(key.value(), content.value());
  }

  private long keyOf(Subject subject, String what) {
    return new Fingerprint()
        .add(code.view().root())
        .add(subject.definition().id())
        .add(what)
        .value();
  }

  private long fingerprintOf(Subject subject, Section section) {
    return fingerprints.computeIfAbsent(
        keyOf(subject, section.basis()),
        key -> {
          var facts = new Fingerprint();
          section.fingerprint(situationOf(subject), facts);
          return facts.value();
        });
  }

  private List<Aside> unheard(List<Aside> asides) {
    var news = new ArrayList<Aside>();
    for (Aside aside : asides) {
      long key = new Fingerprint().add(code.view().root()).add(aside).value();
      if (conversation.knows(key, key)) {
        repeats = true;
      } else {
        news.add(aside);
        told.put(key, key);
      }
    }
    return news;
  }
}
