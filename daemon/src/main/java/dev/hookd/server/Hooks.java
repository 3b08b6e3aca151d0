package dev.hookd.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.home.Home;
import dev.hookd.host.Event;
import dev.hookd.host.Host;
import dev.hookd.host.Hosts;
import dev.hookd.host.Searched;
import dev.hookd.note.AfterEdit;
import dev.hookd.note.BrokenPlaces;
import dev.hookd.note.Notes;
import dev.hookd.note.Outcome;
import dev.hookd.repo.Repositories;
import dev.hookd.repo.Repository;
import dev.hookd.repo.RepositoryView;
import dev.hookd.repo.Roots;
import dev.hookd.search.Search;
import dev.hookd.settings.SettingsFile;
import dev.hookd.stats.Recorder;
import dev.hookd.withheld.Asker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** From a host's payload to its reply. An event that can get no note touches no repository. */
final class Hooks implements AutoCloseable {
  private static final long WAIT_NANOS = SECONDS.toNanos(2);

  /** Before the model has begun, it is the user who waits. */
  private static final long BRIEF_WAIT_NANOS = SECONDS.toNanos(1);

  /** An update that has run so long is not about to end, and each search would pay for it. */
  private static final long LONG_UPDATE_NANOS = SECONDS.toNanos(15);

  private static final Outcome UNREGISTERED =
      new Outcome("", "the search is outside every registered repository");
  private static final Outcome NO_INDEX = new Outcome("", "the index is not ready");
  private static final Outcome ECHO = new Outcome("", "another registration answers this call");

  private static final List<AfterEdit> EDIT_CHECKS = List.of(new BrokenPlaces());

  private final Repositories repositories;
  private final Roots roots;
  private final Notes notes;
  private final Recorder recorder;
  private final UnknownPayloads unknownPayloads;
  private final AnsweredCalls answered = new AnsweredCalls();
  private final AnsweredCalls started = new AnsweredCalls();
  private final Handovers handovers = new Handovers();

  Hooks(Home home, Repositories repositories) {
    this.repositories = repositories;
    roots = new Roots(home);
    notes = new Notes(new SettingsFile(home.config()), EDIT_CHECKS);
    recorder = new Recorder(home.state());
    unknownPayloads = new UnknownPayloads(home);
  }

  byte[] hook(Request request) throws InterruptedException {
    long start = System.nanoTime();
    Event event = handovers.resolve(Hosts.read(request.input(), request.cwd()), start);
    if (event.origin().host() == Host.UNKNOWN) {
      unknownPayloads.note(event.reason());
    } else if (event.wipesContext()) {
      answered.clear();
    }
    notes.follow(event);
    Outcome outcome =
        decide(
            event,
            request.asker(),
            start,
            view -> isEcho(event, view) ? ECHO : notes.answer(event, view));
    byte[] reply = outcome.hasNote() ? event.origin().reply(outcome.note()) : new byte[0];
    if (!outcome.equals(ECHO)) {
      boolean isSearch = event instanceof Searched;
      long nanos = System.nanoTime() - start;
      recorder.record(
          event.origin().host().id(), isSearch, outcome.note().length(), outcome.reason(), nanos);
    }
    return reply;
  }

  byte[] explain(Request request) throws InterruptedException {
    long start = System.nanoTime();
    Event event = Hosts.read(request.input(), request.cwd());
    return explanation(
        event, decide(event, request.asker(), start, view -> notes.preview(event, view)).reason());
  }

  static byte[] explanation(Event event, String reason) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("search", event instanceof Searched);
    event.symbolNames().forEach(json.putArray("symbols")::add);
    json.put("reason", reason);
    return (json + "\n").getBytes(UTF_8);
  }

  private Outcome decide(
      Event event, Asker client, long start, Function<RepositoryView, Outcome> teller)
      throws InterruptedException {
    Asker asker = client.as(event.origin().host().id(), event.origin().cwd());
    Optional<Outcome> refusal = notes.refusal(event);
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (event instanceof Searched searched) {
      return afterSearch(searched, asker, start, teller);
    }
    Optional<Repository> repository = rootOf(event).map(repositories::open);
    if (repository.isEmpty()) {
      return UNREGISTERED;
    }
    long wait = event instanceof Event.Edit ? WAIT_NANOS : BRIEF_WAIT_NANOS;
    return repository.get().hasIndex()
        ? read(repository.get(), asker, start + wait, teller)
        : NO_INDEX;
  }

  private static Outcome read(
      Repository repository, Asker asker, long deadline, Function<RepositoryView, Outcome> teller)
      throws InterruptedException {
    long end = repository.updateRunningNanos() > LONG_UPDATE_NANOS ? System.nanoTime() : deadline;
    return repository.read(asker, () -> end, teller).orElse(NO_INDEX);
  }

  private Outcome afterSearch(
      Searched event, Asker asker, long start, Function<RepositoryView, Outcome> teller)
      throws InterruptedException {
    List<Search> searches =
        event.searches().stream()
            .filter(
                search ->
                    !search.symbols().isEmpty()
                        || !search.guesses().isEmpty()
                        || !search.addresses().isEmpty())
            .toList();
    Optional<Path> root =
        rootOf(searches).or(() -> event.mayHaveWritten() ? rootOf(event) : Optional.empty());
    Outcome outcome = UNREGISTERED;
    if (root.isPresent()) {
      outcome = read(repositories.open(root.get()), asker, start + WAIT_NANOS, teller);
    }
    boolean hadNoSymbol = !outcome.hasNote() && !event.reason().isEmpty();
    return hadNoSymbol ? new Outcome("", event.reason()) : outcome;
  }

  private Optional<Path> rootOf(Event event) {
    List<Path> named = event instanceof Event.Edit edit ? edit.files() : List.of();
    return (named.isEmpty() ? List.of(event.origin().cwd()) : named)
        .stream().flatMap(path -> roots.served(path).stream()).findFirst();
  }

  /** The paths searched decide, since an agent in one worktree may search another. */
  private Optional<Path> rootOf(List<Search> searches) {
    for (Search search : searches) {
      for (Path path : search.paths()) {
        // A search from above covers the repository that the agent stands in.
        Optional<Path> root =
            roots.served(path).or(() -> roots.served(search.directory()).filter(search::covers));
        if (root.isPresent()) {
          return root;
        }
      }
    }
    return Optional.empty();
  }

  private boolean isEcho(Event event, RepositoryView view) {
    Optional<String> key = event.origin().callKey();
    AnsweredCalls calls = event.wipesContext() ? started : answered;
    return key.isPresent()
        && !calls.claim(key.get(), view.graph().info().generation(), System.nanoTime());
  }

  @Override
  public void close() {
    recorder.close();
  }
}
