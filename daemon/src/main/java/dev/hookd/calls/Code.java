package dev.hookd.calls;

import dev.hookd.index.IndexInfo;
import dev.hookd.repo.RepositoryView;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** One repository for the length of one request: its graph, its names and its lines. */
public record Code(
    RepositoryView view, IndexInfo info, CallGraph graph, Labels labels, Quotes quotes) {

  public static Code of(RepositoryView view) {
    IndexInfo info = view.graph().info();
    var quotes = new Quotes(view, !info.importedFrom().isEmpty());
    var graph = new CallGraph(view.graph(), view.otherRoots(), quotes);
    return new Code(view, info, graph, new Labels(graph), quotes);
  }

  public Coverage coverage() {
    return Coverage.of(view, info);
  }

  /** A sentence on where paths start, with a space before it, unless the reader stands there. */
  public String whereFrom(Path cwd) {
    Path root = view.root();
    return root.equals(cwd) ? "" : " Paths start at " + Plain.clean(root.toString()) + ".";
  }

  public Path absolute(String path) {
    return view.root().resolve(path);
  }

  /** As the index spells it, if it is inside the root. The root itself is the empty string. */
  public Optional<String> relative(Path absolute) {
    return absolute.startsWith(view.root())
        ? Optional.of(view.root().relativize(absolute).toString())
        : Optional.empty();
  }

  /** Whether a host's or a package's name holds that of the root's folder, signs and case apart. */
  public boolean isNamedIn(String text) {
    return letters(text).contains(letters(String.valueOf(view.root().getFileName())));
  }

  private static String letters(String text) {
    return text.replaceAll("[._-]", "").toLowerCase(Locale.ROOT);
  }
}
