package dev.hookd.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.client.Exchange;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.home.Registry;
import dev.hookd.home.Terminal;
import dev.hookd.home.Version;
import dev.hookd.host.Event;
import dev.hookd.host.Hosts;
import dev.hookd.query.Queries;
import dev.hookd.repo.Foreground;
import dev.hookd.repo.Roots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Gets a request answered when the thin client cannot: it starts the daemon, outlasts one that is
 * upgraded or crashes, and reads the index itself where no daemon can be reached.
 */
public final class Relay {
  /** Enough for a daemon that crashes twice on a damaged index, after which that index is gone. */
  private static final int ATTEMPTS = 4;

  private static final int BRIEF_MILLIS = 500;
  private static final byte[] NO_INPUT = new byte[0];

  private final Home home;
  private final Path cwd;
  private final PrintStream out;
  private final PrintStream err;

  public Relay(Home home, Path cwd, PrintStream out, PrintStream err) {
    this.home = home;
    this.cwd = cwd;
    this.out = out;
    this.err = err;
  }

  /** Runs a query as {@code hook-client} would, and gives its exit code. */
  public static int run(Home home, Path cwd, List<String> words, PrintWriter out, PrintWriter err) {
    var outBytes = new ByteArrayOutputStream();
    var errBytes = new ByteArrayOutputStream();
    int code =
        new Relay(home, cwd, new PrintStream(outBytes), new PrintStream(errBytes))
            .run(words, InputStream.nullInputStream());
    out.append(outBytes.toString(UTF_8)).flush();
    err.append(errBytes.toString(UTF_8)).flush();
    return code;
  }

  /** Runs any verb of {@code hook-client} but {@code hook} and {@code start}. */
  public int run(List<String> words, InputStream input) {
    try {
      String verb = words.isEmpty() ? "" : words.get(0);
      return switch (verb) {
        case "revive" -> revive();
        case "explain" -> words.size() == 1 ? explain(input) : usage(words);
        case "--version", "-V" -> print(out, "hook-client " + Version.current() + "\n", 0);
        default -> Queries.named(verb).isPresent() ? query(words) : usage(words);
      };
    } catch (Failure | IOException | InterruptedException e) {
      return print(err, "hookd: " + Failure.describe(e) + "\n", 1);
    }
  }

  /** {@code hookd start}. With no repository to serve, it starts no daemon either. */
  public int start(StartArguments arguments) {
    try {
      var roots = new Roots(home);
      Optional<Path> root = roots.toStart(cwd, arguments.directory());
      if (root.isEmpty()) {
        return 0;
      }
      String registered = roots.register(root.get()).toString();
      return arguments.waits()
          ? ask(List.of("start", registered, "--wait"), NO_INPUT)
          : tell(List.of("start", registered));
    } catch (Failure | IOException | InterruptedException e) {
      return print(err, "hookd: " + Failure.describe(e) + "\n", 1);
    }
  }

  /** The request waits in the socket while a new daemon loads; the session need not. */
  private int tell(List<String> words) throws IOException, InterruptedException {
    Optional<SocketChannel> running = DaemonProcess.connect(home);
    if (running.isPresent()) {
      var visit = new Visit(home, running.get(), BRIEF_MILLIS);
      int code = visit.ask("/", words, NO_INPUT, err);
      if (code != Exchange.NO_ANSWER || visit.timedOut()) {
        return Math.max(code, 0);
      }
    }
    try (SocketChannel channel = DaemonProcess.connectOrStart(home)) {
      new Exchange(channel, BRIEF_MILLIS).send("/", words, InputStream.nullInputStream());
    }
    return 0;
  }

  private int revive() throws IOException, InterruptedException {
    return new Registry(home).roots().isEmpty() ? 0 : ask(List.of("revive"), NO_INPUT);
  }

  private int explain(InputStream input) throws IOException, InterruptedException {
    byte[] payload = input.readNBytes(Limits.PAYLOAD_BYTES + 1);
    try {
      return ask(List.of("explain"), payload);
    } catch (IOException unreachable) {
      Event event = Hosts.read(payload, cwd);
      String reason = "the daemon cannot be reached: " + Failure.describe(unreachable);
      out.writeBytes(Hooks.explanation(event, event.reason().isEmpty() ? reason : event.reason()));
      return 0;
    }
  }

  private int query(List<String> words) throws IOException, InterruptedException {
    var query = new Query(home, words, cwd);
    boolean asksForHelp = words.size() == 1 || words.contains("--help") || words.contains("-h");
    Optional<Query.Result> help = asksForHelp ? query.checkUsage() : Optional.empty();
    if (help.isPresent()) {
      return print(help.get());
    }
    try {
      return ask(words, NO_INPUT);
    } catch (IOException unreachable) {
      Optional<Query.Result> refusal = query.checkUsage();
      return print(refusal.isPresent() ? refusal.get() : readDirectly(query, unreachable));
    }
  }

  private Query.Result readDirectly(Query query, IOException cause) throws IOException {
    String why = "the daemon cannot be reached";
    String advice = "; run `hookd index` outside the sandbox";
    try {
      Query.Result result =
          Foreground.readAsItIs(home, cwd, why, query::run)
              .orElseThrow(
                  () ->
                      new Failure(
                          why
                              + " ("
                              + Failure.describe(cause)
                              + "), and there is no index"
                              + advice));
      print(err, "hookd: " + why + ", so the index was not brought up to date\n", 0);
      return result;
    } catch (DamagedIndexException e) {
      throw new Failure(why + ", and the index is damaged" + advice);
    }
  }

  private int ask(List<String> words, byte[] input) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      var visit = new Visit(home, DaemonProcess.connectOrStart(home), Exchange.LONG_SILENCE_MILLIS);
      int code = visit.ask(cwd.toString(), words, input, err);
      if (code != Exchange.NO_ANSWER) {
        out.writeBytes(visit.output());
        out.flush();
        return code;
      }
      if (visit.timedOut()) {
        DaemonProcess.stop(home);
      }
    }
    throw new IOException("the daemon does not answer; see " + home.log());
  }

  private int usage(List<String> words) {
    if (words.contains("--help") || words.contains("-h") || words.equals(List.of("help"))) {
      return print(out, Usage.TEXT, 0);
    }
    String complaint =
        words.isEmpty()
            ? ""
            : "hook-client: cannot read: " + Terminal.line(String.join(" ", words)) + "\n";
    return print(err, complaint + Usage.TEXT, 2);
  }

  private int print(Query.Result result) {
    print(out, result.out(), 0);
    return print(err, result.err(), result.code());
  }

  private static int print(PrintStream stream, String text, int code) {
    stream.writeBytes(text.getBytes(UTF_8));
    stream.flush();
    return code;
  }
}
