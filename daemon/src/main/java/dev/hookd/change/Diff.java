package dev.hookd.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.hookd.calls.Call;
import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Code;
import dev.hookd.change.Change.Removal;
import dev.hookd.change.Change.Untraced;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.FileChange;
import dev.hookd.model.Relation;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.text.SourceText;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** Maps the lines that differ from a revision to definitions. */
public final class Diff {
  private static final Pattern COMMENT = Pattern.compile("\\s*($|#(\\s|$)|//|/\\*|\\*(\\s|/|$))");
  private static final Pattern IMPORT =
      Pattern.compile("\\s*(import|from|use|using|package|#include) ");

  /** One version of a file, with the innermost definition around each line. */
  private record Version(List<String> lines, @Nullable Definition[] around) {
    static Version of(List<String> lines, List<Definition> definitions) {
      @Nullable Definition[] around = new Definition[lines.size()];
      var outerFirst = new ArrayList<>(definitions);
      outerFirst.sort(
          Comparator.<Definition>comparingInt(one -> one.startLine() - one.endLine())
              .thenComparingInt(one -> one.qualifiedName().length()));
      for (Definition one : outerFirst) {
        for (int line = Math.max(1, one.startLine());
            line <= Math.min(one.endLine(), around.length);
            line++) {
          around[line - 1] = one;
        }
      }
      return new Version(lines, around);
    }

    RawText raw() {
      return new RawText(
          lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8));
    }

    /** Adds the definitions that these lines are part of, and the lines that are part of none. */
    void mark(int from, int to, Set<Definition> touched, List<String> outside) {
      for (int index = from; index < to; index++) {
        String text = lines.get(index);
        Definition holder = around[index];
        // A comment between two members does not change the type around them.
        boolean inFunction = holder != null && holder.kind().isFunction();
        if (text.isBlank() || (!inFunction && isComment(text))) {
          continue;
        }
        if (holder == null) {
          outside.add(text);
        } else {
          touched.add(holder);
        }
      }
    }
  }

  private final Revision revision;
  private final Delta delta;
  private final Code code;
  private final CallGraph graph;
  private final Set<Definition> changed = new LinkedHashSet<>();
  private final List<String> lines = new ArrayList<>();
  private final List<Untraced> untraced = new ArrayList<>();
  private final Map<String, Map<String, List<Site>>> sitesByName = new HashMap<>();

  private Diff(Revision revision) {
    this.revision = revision;
    delta = revision.delta();
    code = delta.code();
    graph = code.graph();
  }

  public static Change since(Revision revision) {
    return new Diff(revision).change();
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  private Change change() {
    untraced.addAll(revision.uncompared());
    delta
        .files()
        .forEach(
            (path, file) ->
                Optional.ofNullable(file.edit()).ifPresent(edit -> compare(path, edit)));
    for (String path : revision.unindexed()) {
      untraced.add(
          new Untraced(
              path, Files.exists(code.absolute(path)) ? "not indexed as source code" : "deleted"));
    }
    var reshaped = new LinkedHashSet<>(delta.reshaped());
    reshaped.addAll(delta.removed());
    lines.addAll(0, changed.stream().map(Definition::name).toList());
    return new Change(List.copyOf(changed), removals(), reshaped, untraced, lines);
  }

  private void compare(String path, FileChange.Edit edit) {
    if (delta.isDeleted(path)) {
      untraced.add(new Untraced(path, "deleted"));
      return;
    }
    if (delta.isWithheld(path)) {
      graph.definitionsIn(path).stream().filter(delta.reshaped()::contains).forEach(changed::add);
      untraced.add(new Untraced(path, "withheld"));
      return;
    }
    byte[] text = revision.texts().getOrDefault(path, new byte[0]);
    var before = Version.of(SourceText.decode(text).lines().toList(), edit.definitions());
    var now = Version.of(code.view().lines(path), graph.definitionsIn(path));
    if (graph.file(path).filter(file -> !file.language().isEmpty()).isPresent()) {
      compare(path, before, now);
    } else if (now.lines.isEmpty() || !before.lines.equals(now.lines)) {
      changed.addAll(graph.definitionsIn(path)); // A template is one definition.
      if (graph.definitionsIn(path).isEmpty()) {
        untraced.add(new Untraced(path, "not indexed as source code"));
      }
    }
  }

  private void compare(String path, Version before, Version now) {
    var old = new LinkedHashSet<Definition>();
    var touched = new LinkedHashSet<Definition>();
    var outside = new ArrayList<String>();
    if (now.lines.isEmpty()) {
      touched.addAll(graph.definitionsIn(path)); // It is empty now, or has changed again.
    }
    for (Edit edit : new HistogramDiff().diff(RawTextComparator.DEFAULT, before.raw(), now.raw())) {
      before.mark(edit.getBeginA(), edit.getEndA(), old, outside);
      now.mark(edit.getBeginB(), edit.getEndB(), touched, outside);
      lines.addAll(before.lines.subList(edit.getBeginA(), edit.getEndA()));
      lines.addAll(now.lines.subList(edit.getBeginB(), edit.getEndB()));
    }
    old.forEach(one -> delta.now(one.id()).ifPresent(touched::add));
    changed.addAll(touched);
    if (!old.isEmpty() || !touched.isEmpty()) {
      outside.removeIf(
          line -> IMPORT.matcher(line).lookingAt()); // They come and go with their uses.
    }
    if (delta.halfWritten().contains(path)) {
      untraced.add(new Untraced(path, "has syntax errors"));
    } else if (!outside.isEmpty()) {
      untraced.add(new Untraced(path, "changed outside its definitions"));
    }
  }

  private List<Removal> removals() {
    var calls = new HashMap<DefinitionId, Set<Call>>();
    for (FileChange file : delta.files().values()) {
      for (Site lost : file.lost()) {
        DefinitionId target = lost.target();
        if (target != null && delta.isRemoved(target) && lost.kind() != SiteKind.IMPORT) {
          calls.computeIfAbsent(target, unused -> new LinkedHashSet<>()).addAll(remainsOf(lost));
        }
      }
    }
    Map<DefinitionId, List<Relation>> bases =
        delta.relations().stream().collect(groupingBy(Relation::lower));
    var removals = new ArrayList<Removal>();
    for (Definition gone : delta.removed()) {
      List<Relation> above =
          gone.kind().isType() ? List.of() : bases.getOrDefault(gone.id(), List.of());
      removals.add(
          new Removal(
              gone,
              List.copyOf(calls.getOrDefault(gone.id(), Set.of())),
              above.stream().flatMap(relation -> delta.now(relation.upper()).stream()).toList()));
    }
    return removals;
  }

  /** Where a site that meant a removed definition stands now, unless it went too. */
  private List<Call> remainsOf(Site lost) {
    DefinitionId caller = delta.now(lost.caller()).map(Definition::id).orElse(null);
    List<Site> remains = List.of(lost);
    if (delta.isEdited(lost.path())) {
      remains =
          sitesByName
              .computeIfAbsent(
                  lost.path(), path -> graph.sitesIn(path).stream().collect(groupingBy(Site::name)))
              .getOrDefault(lost.name(), List.of())
              .stream()
              .filter(
                  site -> site.kind() != SiteKind.IMPORT && Objects.equals(site.caller(), caller))
              .toList();
    }
    return remains.stream()
        .map(
            at ->
                new Site(
                    at.path(), at.line(), at.name(), at.kind(), Confidence.EXACT, caller, null))
        .map(site -> new Call(site, null))
        .toList();
  }
}
