package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.note.Memory.Conversation;
import dev.hookd.note.Note.Aside;
import dev.hookd.note.Subject.Topic;
import dev.hookd.settings.Settings;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One note for one conversation: it leaves out what that conversation has, unless it changed. */
final class Telling {
  private record Fact(Subject subject, Topic topic, long key, long fingerprint) {}

  private final Code code;
  private final Shown shown;
  private final Conversation conversation;
  private final Composer composer;
  private final Map<Long, Fact> facts = new HashMap<>();
  private final List<Fact> newFacts = new ArrayList<>();
  private final Map<Long, Long> told = new HashMap<>();
  private boolean repeats;

  Telling(Code code, Shown shown, Settings settings, Conversation conversation) {
    this.code = code;
    this.shown = shown;
    this.conversation = conversation;
    this.composer = composer(code, shown, settings);
  }

  static Composer composer(Code code, Shown shown, Settings settings) {
    return new Composer(code, shown, settings, note -> print(note, code, shown).length());
  }

  static String print(Note note, Code code, Shown shown) {
    return Printer.print(note, code.coverage(), new Page(shown));
  }

  Outcome tell(Focus focus) {
    List<Subject> subjects = focus.subjects();
    if (isRepeatedSearch(subjects)) {
      return Reason.ALREADY_SAID.silence();
    }
    boolean anyNews = subjects.isEmpty();
    for (Subject subject : subjects) {
      // A subject that will only be counted is not worth the reading.
      Set<Topic> news = composer.isFull() ? EnumSet.allOf(Topic.class) : newsOn(subject);
      if (!news.isEmpty()) {
        composer.add(subject, news);
        anyNews = true;
      }
    }
    Optional<Note> note = composer.compose(anyNews ? newAsides(focus) : List.of());
    if (note.isEmpty()) {
      return repeats ? Reason.ALREADY_SAID.silence() : Reason.NOTHING_TO_ADD.silence();
    }
    for (Fact fact : newFacts) {
      // A list that had the whole budget and was still cut would come out the same again.
      boolean hadItsTurn =
          subjects.size() == 1 && Offers.topicsOf(fact.subject().want()).get(0) == fact.topic();
      boolean listsCalls = fact.subject().want().listsCallsFirst() || fact.topic() == Topic.INSIDE;
      if (listsCalls && (hadItsTurn || composer.saysWhole(fact.subject(), fact.topic()))) {
        told.put(fact.key(), fact.fingerprint());
      }
    }
    return Reason.NOTED.with(print(note.get(), code, shown));
  }

  void remember() {
    told.forEach(conversation::tell);
  }

  /** The same search again gets nothing, even of what did not fit the first time. */
  private boolean isRepeatedSearch(List<Subject> subjects) {
    var key = new Fingerprint().add(code.view().root());
    var content = new Fingerprint();
    subjects.forEach(subject -> key.add(subject.definition().id()).add(subject.want()));
    for (Subject subject : subjects.stream().limit(Composer.MAX_ENTRIES).toList()) {
      for (Topic topic : Offers.topicsOf(subject.want())) {
        content.add(factOn(subject, topic).fingerprint());
      }
    }
    told.put(key.value(), content.value());
    return !subjects.isEmpty() && conversation.knows(key.value(), content.value());
  }

  private Set<Topic> newsOn(Subject subject) {
    Set<Topic> news = EnumSet.noneOf(Topic.class);
    for (Topic topic : Offers.topicsOf(subject.want())) {
      Fact fact = factOn(subject, topic);
      if (conversation.knows(fact.key(), fact.fingerprint())) {
        repeats = true;
      } else {
        news.add(topic);
        newFacts.add(fact);
      }
    }
    return news;
  }

  private Fact factOn(Subject subject, Topic topic) {
    return facts.computeIfAbsent(
        Fingerprint.keyOf(code, subject.definition(), topic),
        key -> new Fact(subject, topic, key, Fingerprint.of(code, subject.definition(), topic)));
  }

  private List<Aside> newAsides(Focus focus) {
    var news = new ArrayList<Aside>();
    for (Aside aside : focus.asides()) {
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
