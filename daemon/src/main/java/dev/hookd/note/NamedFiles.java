package dev.hookd.note;

import static java.util.stream.Collectors.groupingBy;

import dev.hookd.calls.Code;
import dev.hookd.calls.Marks;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.prompt.Ask.Spot;
import dev.hookd.prompt.Ask.TraceFrame;
import dev.hookd.search.Places;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the indexed files that a prompt's paths mean. */
final class NamedFiles {
  private static final Comparator<Definition> BY_LENGTH =
      Comparator.comparingInt(one -> one.endLine() - one.startLine());

  private static final Pattern DEPENDENCIES =
      Pattern.compile(
          ".*/(?:node_modules|(?:site|dist)-packages|gems|vendor|\\.cargo|rustc|pkg/mod|\\.pub-cache|usr/local/go)/(.+)");

  private final Code code;
  private final Path cwd;
  private @Nullable Map<String, List<String>> byName;
  private @Nullable List<String> spaced;

  NamedFiles(Code code, Path cwd) {
    this.code = code;
    this.cwd = cwd;
  }

  /** The file that the path leads to; else those that end with it, or that it ends with. */
  List<String> meantBy(Spot spot) {
    Optional<String> direct =
        Stream.of(cwd, code.view().root())
            .flatMap(base -> Places.join(base, spot.path()).flatMap(code::relative).stream())
            .filter(path -> code.graph().file(path).isPresent())
            .findFirst();
    if (direct.isPresent()) {
      return List.of(direct.get());
    }
    List<String> longer = withSpaces(spot);
    if (!longer.isEmpty()) {
      return longer;
    }
    String given = "/" + spot.path();
    // A trace from another machine has another start, but a bare name there could be a library's.
    return named(fileName(given)).stream()
        .filter(
            path ->
                ("/" + path).endsWith(given)
                    || (path.contains("/")
                        && given.endsWith("/" + path)
                        && !isOfADependency(given, path)))
        .toList();
  }

  /** The repository's own code may be installed among them, under its own name. */
  private boolean isOfADependency(String given, String path) {
    Matcher folder = DEPENDENCIES.matcher(given.substring(0, given.length() - path.length()));
    return folder.matches() && !code.isNamedIn(folder.group(1));
  }

  /** A prompt's words end at a space, which may lie in a file's path or name. */
  private List<String> withSpaces(Spot spot) {
    String written = spot.lead() + spot.path();
    if (spaced == null) {
      spaced = code.graph().index().paths().stream().filter(path -> path.contains(" ")).toList();
    }
    List<String> whole = spaced.stream().filter(written::endsWith).toList();
    return whole.isEmpty()
        ? spaced.stream()
            .filter(path -> fileName(path).contains(" ") && written.endsWith(fileName(path)))
            .toList()
        : whole;
  }

  /** The innermost function or type on that line, or around it. */
  Optional<Definition> definitionAt(Spot spot) {
    return around(spot, definitionsIn(spot)).min(BY_LENGTH);
  }

  /** A trace may come from another version of the code, so its names count for more than lines. */
  Optional<Definition> definitionOf(TraceFrame frame) {
    Spot spot = frame.spot();
    List<Definition> all = Namesakes.only(definitionsIn(spot), one -> one.kind().isFunction());
    List<Definition> named =
        Namesakes.only(all, one -> frame.words().contains(Marks.without(one.name())));
    if (frame.words().isEmpty() || around(spot, named).anyMatch(NamedFiles::isNoConstructor)) {
      return around(spot, all).min(BY_LENGTH);
    }
    return named.stream()
        .min(
            Comparator.<Definition>comparingInt(
                    one -> -frame.words().lastIndexOf(Marks.without(one.name())))
                .thenComparingInt(one -> Math.abs(one.line() - spot.line())));
  }

  /** A frame names its class whichever method it is of. */
  private static boolean isNoConstructor(Definition function) {
    return function.kind() != DefinitionKind.CONSTRUCTOR;
  }

  private List<Definition> definitionsIn(Spot spot) {
    List<String> paths = spot.line() == 0 ? List.of() : meantBy(spot);
    return paths.size() != 1
        ? List.of()
        : Namesakes.only(
            code.graph().definitionsIn(paths.get(0)),
            one -> one.kind().isFunction() || one.kind().isType());
  }

  private static Stream<Definition> around(Spot spot, List<Definition> definitions) {
    return definitions.stream()
        .filter(one -> one.startLine() <= spot.line() && spot.line() <= one.endLine());
  }

  private List<String> named(String fileName) {
    if (byName == null) {
      byName = code.graph().index().paths().stream().collect(groupingBy(NamedFiles::fileName));
    }
    return byName.getOrDefault(fileName, List.of());
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
