package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.host.Event;
import dev.hookd.host.Searched;
import dev.hookd.model.Definition;
import dev.hookd.model.Trait;
import dev.hookd.note.Memory.Conversation;
import dev.hookd.note.section.Shown;
import dev.hookd.prompt.Ask;
import dev.hookd.repo.RepositoryView;
import dev.hookd.settings.Part;
import dev.hookd.settings.Settings;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes notes, and remembers what each conversation was told. Any thread may call it. */
public final class Notes {
  /** Among more namesakes than this, it takes too long to find the most called. */
  private static final int RANKED_NAMESAKES = 200;

  private final Supplier<Settings> settings;
  private final List<AfterEdit> editChecks;
  private final Memory memory = new Memory();

  public Notes(Supplier<Settings> settings) {
    this(settings, List.of());
  }

  public Notes(Supplier<Settings> settings, List<AfterEdit> editChecks) {
    this.settings = settings;
    this.editChecks = editChecks;
  }

  /** The note for an event, which its conversation is then taken to have. */
  public Outcome answer(Event event, RepositoryView view) {
    follow(event);
    return new Answering(event, Code.of(view), settings.get(), true).outcome();
  }

  /** What {@link #answer} would give, without any effect on later notes. */
  public Outcome preview(Event event, RepositoryView view) {
    return new Answering(event, Code.of(view), settings.get(), false).outcome();
  }

  /** Why an event gets no note whatever the index holds; empty if it may get one. */
  public Optional<Outcome> refusal(Event event) {
    if (event instanceof Event.Prompt prompt) {
      return prompt.ask().isEmpty() ? Optional.of(Reason.NO_NAME.silence()) : unless(Part.PROMPT);
    }
    if (event instanceof Event.Start start) {
      return start.blank() ? unless(Part.START) : Optional.of(Reason.ALREADY_SAID.silence());
    }
    if (event instanceof Event.SubagentStart) {
      return unless(Part.START).flatMap(off -> unless(Part.PROMPT));
    }
    if (event instanceof Event.Edit && !editChecks.isEmpty()) {
      return unless(Part.EDITS);
    }
    return event instanceof Searched
        ? Optional.empty()
        : Optional.of(Outcome.silence(event.reason()));
  }

  /** Keeps up with an event, be it answered or not. */
  public void follow(Event event) {
    event
        .origin()
        .conversation()
        .map(memory::of)
        .ifPresent(conversation -> conversation.follow(event));
  }

  /** The note on these definitions, as if a search for them had shown nothing. */
  public static String about(List<Definition> definitions, Code code, Path cwd, Settings settings) {
    boolean clear = !NameFocus.isCrowd(definitions);
    Comparator<Definition> order = Comparator.comparing(one -> one.is(Trait.TEST));
    if (definitions.size() <= RANKED_NAMESAKES) {
      order = order.thenComparing(one -> -code.graph().sitesTo(one.id()).size());
    }
    List<Subject> subjects =
        definitions.stream()
            .sorted(order)
            .map(one -> new Subject(one, Intent.USES, clear, ""))
            .toList();
    return new Telling(
            code,
            Shown.nothing(code, cwd),
            Frame.ofSearch(settings, Stage.ASKING),
            new Conversation())
        .tell(subjects, List.of())
        .note();
  }

  private Optional<Outcome> unless(Part part) {
    return settings.get().has(part) ? Optional.empty() : Optional.of(Reason.SWITCHED_OFF.silence());
  }

  /** The making of one event's note. */
  private final class Answering {
    private final Event event;
    private final Code code;
    private final Settings current;
    private final boolean remember;
    private final Conversation conversation;

    Answering(Event event, Code code, Settings current, boolean remember) {
      this.event = event;
      this.code = code;
      this.current = current;
      this.remember = remember;
      this.conversation =
          event.origin().conversation().map(memory::of).orElseGet(Conversation::new);
    }

    Outcome outcome() {
      // A host may run one hook twice at once, and only one of the two may speak.
      synchronized (conversation) {
        Outcome outcome = refusal(event).orElseGet(this::byKind);
        // There the next search could be a subagent's, or follow a compaction.
        if (remember
            && !event.origin().host().tellsContextsApart()
            && !(event instanceof Event.Prompt)) {
          conversation.forget();
        }
        return outcome;
      }
    }

    private Outcome byKind() {
      if (event instanceof Searched search) {
        Outcome found = afterSearch(search);
        return search.mayHaveWritten()
            ? found.and(afterEdit(List.of(), found.note().length()))
            : found;
      }
      if (event instanceof Event.Prompt prompt) {
        return onPrompt(prompt.ask());
      }
      if (event instanceof Event.Edit edit) {
        Outcome broken = afterEdit(edit.files(), 0);
        // A shell command may have written nothing, and then it matters why it is no search.
        return broken.hasNote() || !edit.files().isEmpty()
            ? broken
            : Outcome.silence(edit.reason());
      }
      Outcome onTask =
          event instanceof Event.SubagentStart start && current.has(Part.PROMPT)
              ? onPrompt(start.ask())
              : Reason.SWITCHED_OFF.silence();
      return onTask.hasNote() || !current.has(Part.START)
          ? onTask
          : Reason.ORIENTED.with(Orientation.of(code, event.origin().cwd()));
    }

    private Outcome afterSearch(Searched search) {
      Shown shown = Shown.by(search, code);
      var focus =
          new SearchFocus(
              code, search.searches(), search.seen(), shown, current, conversation.stage());
      if (focus.subjects().isEmpty() && focus.asides().isEmpty()) {
        return search.reason().isEmpty()
            ? focus.reason().silence()
            : Outcome.silence(search.reason());
      }
      return tell(
          shown,
          Frame.ofSearch(current, conversation.stage()),
          Fit.of(focus.subjects(), search, conversation.stage()),
          focus.asides());
    }

    private Outcome onPrompt(Ask ask) {
      var focus = new PromptFocus(code, ask, event.origin().cwd(), conversation);
      if (focus.subjects().isEmpty() && focus.asides().isEmpty()) {
        return Reason.NO_NAME.silence();
      }
      Frame frame = Frame.ofPrompt(current, focus.subjects(), conversation.hasEdited());
      return tell(
          Shown.ofPrompt(code, event.origin(), ask.topic()),
          frame,
          focus.subjects(),
          focus.asides());
    }

    private Outcome afterEdit(List<Path> files, int charsTaken) {
      List<String> paths = files.stream().flatMap(file -> code.relative(file).stream()).toList();
      List<AfterEdit.Finding> findings =
          current.has(Part.EDITS)
              ? editChecks.stream().flatMap(check -> check.findings(code, paths).stream()).toList()
              : List.of();
      var note = new EditNote(code, findings, conversation);
      int budget = Math.min(current.budget(), Settings.MAX_BUDGET - charsTaken);
      Outcome outcome = note.tell(code, Shown.nothing(code, event.origin()), budget);
      if (remember) {
        note.remember();
      }
      return outcome;
    }

    private Outcome tell(Shown shown, Frame frame, List<Subject> subjects, List<Aside> asides) {
      var telling = new Telling(code, shown, frame, conversation);
      Outcome outcome = telling.tell(subjects, asides);
      if (remember && outcome.hasNote()) {
        telling.remember();
      }
      return outcome;
    }
  }
}
