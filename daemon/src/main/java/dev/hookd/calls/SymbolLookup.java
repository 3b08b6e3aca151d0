package dev.hookd.calls;

import dev.hookd.home.Failure;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Route;
import dev.hookd.model.Trait;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds what a user's SYMBOL means: {@code name}, {@code Owner.name}, {@code Owner.name(Type,
 * ...)}, {@code path:line}, a URL, a route's name or a template's path.
 */
public final class SymbolLookup {
  private static final Pattern PLACE = Pattern.compile("(.*[^:]):(\\d{1,9})(-\\d+)?");
  private static final Pattern TYPE_QUALIFIER = Pattern.compile("\\w++(\\.|::)(?=\\w)");
  private static final int LISTED = 8;
  private static final String IS_A_FILE = "; that is a file, and `outline` lists its definitions";

  private final Code code;
  private final CallGraph graph;
  private final Path cwd;

  public SymbolLookup(Code code, Path cwd) {
    this.code = code;
    this.graph = code.graph();
    this.cwd = cwd;
  }

  /**
   * The definitions that it means, never none.
   *
   * @throws Failure with the nearest names, if it means nothing
   */
  public List<Definition> find(String symbol) {
    String text = symbol.strip();
    Matcher place = PLACE.matcher(text);
    if (Route.parse(text) != null && (!place.matches() || text.contains("://"))) {
      return routesOrTemplate(text)
          .orElseThrow(
              () ->
                  new Failure(
                      "no known route answers "
                          + Plain.cut(text, 200)
                          + " in "
                          + code.view().root()));
    }
    if (place.matches()) {
      return atPlace(place.group(1), Integer.parseInt(place.group(2)));
    }
    int open = text.indexOf('(');
    if (open <= 0 || !text.endsWith(")")) {
      List<Definition> named = named(text);
      // A type's answer includes the calls of its constructors.
      return named.stream()
          .filter(one -> named.stream().noneMatch(type -> Labels.builds(one, type)))
          .toList();
    }
    List<Definition> named = named(text.substring(0, open).strip());
    return withParameters(text, named, parameters(text.substring(open + 1, text.length() - 1)));
  }

  private List<Definition> named(String text) {
    // A name may itself hold a separator, as a private "#count" does.
    List<Definition> whole = graph.definitionsNamed(text);
    if (!whole.isEmpty()) {
      return whole;
    }
    String dotted = text.replace("::", ".").replaceAll("(?<=\\w)#", ".");
    int dot = dotted.lastIndexOf('.');
    String name = dotted.substring(dot + 1);
    if (dot > 0 && name.equals(Labels.CONSTRUCTOR)) {
      List<Definition> constructors =
          named(dotted.substring(0, dot)).stream()
              .flatMap(type -> graph.constructorsOf(type).stream())
              .toList();
      if (!constructors.isEmpty()) {
        return constructors;
      }
    }
    // The graph shows a name from a withheld file only once it has been asked for.
    Pattern.compile("\\.").splitAsStream(dotted).forEach(graph.index()::countNamed);
    List<Definition> namesakes = graph.definitionsNamed(name);
    List<Definition> owned =
        Qualifiers.select(
            graph,
            namesakes.isEmpty() ? Accessors.fieldsBehind(graph, name) : namesakes,
            dotted.substring(0, Math.max(0, dot)));
    return !owned.isEmpty()
        ? owned
        : routesOrTemplate(text)
            .orElseThrow(
                () ->
                    notFound(
                        text, pathsLike(text).isEmpty() ? nearNames(name, namesakes) : IS_A_FILE));
  }

  private String nearNames(String name, List<Definition> namesakes) {
    String near = namesakes.isEmpty() ? some(NearNames.of(graph.index(), name)) : labels(namesakes);
    return near.isEmpty() ? "" : "; near names: " + near;
  }

  private Optional<List<Definition>> routesOrTemplate(String text) {
    List<Definition> templates =
        text.contains(".")
            ? Stream.of(text, "views/" + text.replace('.', '/') + ".blade.php")
                .flatMap(spelling -> pathsLike(spelling).stream())
                .flatMap(path -> graph.templateAt(path).stream())
                .toList()
            : List.of();
    return Optional.of(templates.isEmpty() ? graph.index().routesMeantBy(text, true) : templates)
        .filter(found -> !found.isEmpty());
  }

  private List<Definition> withParameters(
      String text, List<Definition> named, List<String> wanted) {
    List<Definition> functions =
        named.stream()
            .flatMap(
                one -> one.kind().isType() ? graph.constructorsOf(one).stream() : Stream.of(one))
            .distinct()
            .toList();
    List<Definition> matching = functions.stream().filter(one -> takes(one, wanted)).toList();
    if (!matching.isEmpty()) {
      return matching;
    }
    if (wanted.isEmpty()) {
      return functions.isEmpty() ? named : functions; // "total()" is a common way to write a name.
    }
    List<String> signatures =
        functions.stream()
            .map(one -> one.qualifiedName() + "(" + String.join(", ", one.parameters()) + ")")
            .toList();
    throw notFound(text, signatures.isEmpty() ? "" : "; near names: " + some(signatures));
  }

  static boolean takes(Definition function, List<String> wanted) {
    List<String> declared = function.parameters();
    return declared.size() == wanted.size()
        && IntStream.range(0, wanted.size())
            .allMatch(i -> simple(declared.get(i)).equals(simple(wanted.get(i))));
  }

  /** So that {@code java.util.List<T>} equals {@code List}, and {@code T...} equals {@code T[]}. */
  private static String simple(String type) {
    String erased = Labels.erased(type).replace("...", "[]");
    return TYPE_QUALIFIER.matcher(erased).replaceAll("").replaceAll("\\s", "");
  }

  private static List<String> parameters(String list) {
    var parameters = new ArrayList<String>();
    String text = Labels.erased(list);
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
      if (c == ',' && depth == 0) {
        parameters.add(text.substring(start, i));
        start = i + 1;
      }
    }
    if (!text.isEmpty()) {
      parameters.add(text.substring(start));
    }
    return parameters;
  }

  private List<Definition> atPlace(String file, int line) {
    String path = indexedPath(file);
    List<Definition> named =
        graph.definitionsIn(path).stream().filter(one -> one.line() == line).toList();
    if (!named.isEmpty()) {
      // Parameters can declare fields on their function's line, and are less likely to be meant.
      List<Definition> main = named.stream().filter(one -> isMain(one, named)).toList();
      return main.isEmpty() ? named : main;
    }
    Optional<Definition> around = graph.definitionAround(path, line);
    return List.of(
        declaredAhead(path, line, around)
            .or(() -> around)
            .orElseThrow(() -> notFound(file + ":" + line, "")));
  }

  /** The index folds signatures that have no body into the function that follows them. */
  private Optional<Definition> declaredAhead(String path, int line, Optional<Definition> around) {
    String text = String.join("", code.quotes().lines(path, line, line));
    return graph.definitionsIn(path).stream()
        .filter(next -> next.line() > line)
        .findFirst()
        .filter(next -> next.kind().isFunction() && Plain.indexOfWord(text, next.name(), 0) >= 0)
        .filter(next -> around.filter(holder -> holder.kind().isFunction()).isEmpty());
  }

  private static boolean isMain(Definition definition, List<Definition> onLine) {
    boolean isInherited =
        !definition.overridesExternal().isEmpty()
            && onLine.stream().anyMatch(type -> type.id().equals(definition.owner()));
    return !isInherited
        && definition.kind() != DefinitionKind.FIELD
        && !definition.is(Trait.UNNAMED);
  }

  /**
   * The file that a word names; none if it is rather a SYMBOL.
   *
   * @throws Failure if it can only be a path, and names no file or several
   */
  public Optional<String> findFile(String word) {
    boolean isSymbol = PLACE.matcher(word).matches() || !graph.definitionsNamed(word).isEmpty();
    return isSymbol || (!word.contains("/") && pathsLike(word).isEmpty())
        ? Optional.empty()
        : Optional.of(indexedPath(word));
  }

  /** The path may be given from the working directory, from the root, or by its ending alone. */
  private List<String> pathsLike(String file) {
    return Stream.of(cwd, code.view().root())
        .flatMap(base -> resolve(base, file).stream())
        .filter(path -> graph.file(path).isPresent())
        .findFirst()
        .map(List::of)
        .orElseGet(
            () ->
                graph.index().paths().stream().filter(path -> path.endsWith("/" + file)).toList());
  }

  private String indexedPath(String file) {
    List<String> endingSo = pathsLike(file);
    if (endingSo.size() == 1) {
      return endingSo.get(0);
    }
    throw new Failure(
        endingSo.isEmpty()
            ? Plain.clean(file) + " is no source file in the index of " + code.view().root()
            : Plain.clean(file) + " could be any of " + some(endingSo));
  }

  private Optional<String> resolve(Path base, String file) {
    try {
      Path path = base.resolve(file).normalize();
      return code.relative(path.startsWith(code.view().root()) ? path : path.toRealPath());
    } catch (InvalidPathException | IOException noSuchPath) {
      return Optional.empty();
    }
  }

  private String labels(List<Definition> definitions) {
    return some(definitions.stream().map(Definition::qualifiedName).distinct().toList());
  }

  private static String some(List<String> names) {
    String listed = Plain.clean(String.join(", ", names.stream().limit(LISTED).toList()));
    return names.size() > LISTED ? listed + " and " + (names.size() - LISTED) + " more" : listed;
  }

  private Failure notFound(String symbol, String help) {
    return new Failure(
        "no definition matches " + Plain.cut(symbol, 200) + " in " + code.view().root() + help);
  }
}
