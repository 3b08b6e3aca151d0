package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the repository and the libraries' stubs publish. */
public final class Symbols {
  private static final Map<Class<?>, Map<String, List<Decl>>> STUBS = new ConcurrentHashMap<>();

  /** So many namesakes are simply all looked at. */
  private static final int FEW = 16;

  private final Program program;
  private final Memo<String, List<Decl>> published;
  private final Memo<String, Map<FileFacts, List<Decl>>> byFile;
  private final Memo<Decl, List<Decl>> parts;
  private final Memo<String, Set<String>> keysByName;

  Symbols(Program program) {
    this.program = program;
    published = program.project.memo(List.of(), program.project::published);
    byFile =
        program.project.memo(
            Map.of(), key -> published(key).stream().collect(Collectors.groupingBy(Decl::file)));
    parts = program.project.memo(List.of(), this::findParts);
    keysByName = program.project.memo(Set.of(), this::findKeys);
  }

  /** All that the repository publishes under a key, in sight or not. */
  public List<Decl> published(String key) {
    return published.get(key);
  }

  public List<Decl> inStubs(String key) {
    Map<String, List<Decl>> byKey = STUBS.get(program.dialect.getClass());
    if (byKey == null) {
      byKey = STUBS.computeIfAbsent(program.dialect.getClass(), unused -> readStubs());
    }
    return byKey.getOrDefault(key, List.of());
  }

  /** A stub's type by its qualified name; a foreign one if the stubs lack it. */
  public Type library(String path, Type... arguments) {
    for (Decl decl : inStubs(path)) {
      if (decl.kind().isType() && decl.typeParameters().size() == arguments.length) {
        return new Named(decl, List.of(arguments));
      }
    }
    return new Foreign(Keys.lastName(path), List.of(arguments));
  }

  /** What a file can name under a key, the repository's before the libraries'. */
  public List<Decl> visible(String key, FileFacts from) {
    var found = new ArrayList<Decl>(0);
    for (Decl decl : from.isLibrary() ? List.<Decl>of() : publishedNear(key, from)) {
      if (program.dialect.distance(from, decl) != Dialect.OUT_OF_SIGHT) {
        found.add(decl);
      }
    }
    found.addAll(inStubs(key));
    found.addAll(program.dialect.alienDeclarations(key));
    return found;
  }

  /** Leaves out what is out of sight, where that is quicker than a look at each. */
  private List<Decl> publishedNear(String key, FileFacts from) {
    List<Decl> all = published(key);
    List<FileFacts> inSight = all.size() > FEW ? program.dialect.filesInSight(from) : null;
    if (inSight == null || inSight.size() > all.size()) {
      return all;
    }
    Map<FileFacts, List<Decl>> grouped = byFile.get(key);
    return inSight.stream()
        .flatMap(file -> grouped.getOrDefault(file, List.of()).stream())
        .toList();
  }

  /** All the keys under which the repository publishes a type or an extension of a name. */
  Set<String> keysOfTypesAndExtensions(String name) {
    return keysByName.get(name);
  }

  private Set<String> findKeys(String name) {
    return Stream.of(Keys.types(name), Keys.extensions(name))
        .flatMap(key -> published(key).stream())
        .flatMap(decl -> decl.publishedAs().stream())
        .collect(Collectors.toSet());
  }

  public boolean isKnown(String key) {
    return !inStubs(key).isEmpty() || program.project.isPublished(key);
  }

  public boolean isNamespace(String path) {
    return isKnown(Keys.namespace(path)) || program.dialect.isAlienNamespace(path);
  }

  /** Whether the usual build has anything under a key, anywhere in the repository. */
  public boolean isDeclared(String key) {
    return published(key).stream().anyMatch(decl -> !Mark.DORMANT.isOn(decl));
  }

  /** The parts in which a type is declared. The first stands for the type. */
  public List<Decl> partsOf(Decl type) {
    List<Decl> found = Mark.OPEN.isOn(type) ? parts.get(type) : List.of();
    return found.isEmpty() ? List.of(type) : found;
  }

  public Decl canonical(Decl type) {
    return Mark.OPEN.isOn(type) ? partsOf(type).get(0) : type;
  }

  private List<Decl> findParts(Decl type) {
    String path = Keys.pathOf(type);
    List<Decl> namesakes = type.file().isLibrary() ? inStubs(path) : published(path);
    Decl first = namesakes.stream().filter(part -> isPartOf(type, part)).findFirst().orElse(type);
    boolean isPrivate = first.has(Flag.FILE_PRIVATE) || type.has(Flag.FILE_PRIVATE);
    if (first != type && !isPrivate && Keys.pathOf(first).equals(path)) {
      return parts.get(first); // All the parts share one list.
    }
    return namesakes.stream()
        .filter(part -> isPartOf(type, part))
        .sorted(Comparator.comparing(Mark.DORMANT::isOn))
        .toList();
  }

  private boolean isPartOf(Decl type, Decl part) {
    return Mark.OPEN.isOn(part)
        && program.dialect.distance(type.file(), part) == 0
        && part.typeParameters().size() == type.typeParameters().size();
  }

  private Map<String, List<Decl>> readStubs() {
    var byKey = new HashMap<String, List<Decl>>();
    for (String resource : program.dialect.stubs()) {
      FileFacts stub = Objects.requireNonNull(program.project.library(resource), resource);
      for (Decl decl : stub.declarations()) {
        for (String key : decl.publishedAs()) {
          byKey.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(decl);
        }
      }
    }
    return byKey;
  }
}
