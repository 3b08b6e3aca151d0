package dev.hookd.builder.change;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hookd.builder.store.FileRows;
import dev.hookd.builder.store.Store;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.FileState;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.SitesCodec;
import dev.hookd.index.format.StoredOutline;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import dev.hookd.model.Changes;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.FileChange;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import dev.hookd.model.UnwrittenCaller;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compares the rows of a draft that is not committed with those in the store. */
public final class Comparison {
  /** More are a checkout or a generator's work, which nobody waits to hear about. */
  private static final int MOST_FILES_OF_AN_EDIT = 1000;

  /** One side of a file: null rows if it has no such file. */
  private record Side(byte @Nullable [] outline, byte @Nullable [] sites, int flaws) {}

  /** What a site is, wherever in its function it stands. */
  private record Meaning(
      @Nullable DefinitionId caller, String name, @Nullable DefinitionId target) {
    static Meaning of(Site site) {
      return new Meaning(site.caller(), site.name(), site.target());
    }
  }

  private final Draft draft;
  private final boolean draftIsLater;
  private final Map<Integer, String> removedPaths = new HashMap<>();
  private final SortedMap<String, FileChange> files = new TreeMap<>();

  private Comparison(Draft draft, boolean draftIsLater) {
    this.draft = draft;
    this.draftIsLater = draftIsLater;
  }

  /** What committing the draft would change. */
  public static Changes toDraft(Draft draft, Store store) {
    int edited = draft.fresh.size() + draft.removed.size();
    return draft.isFirstBuild || edited == 0 || edited > MOST_FILES_OF_AN_EDIT
        ? Changes.NONE
        : new Comparison(draft, true).run(store);
  }

  /** What has changed since the files were as the draft has them. */
  static Changes fromDraft(Draft draft, Store store) {
    return new Comparison(draft, false).run(store);
  }

  private Changes run(Store store) {
    draft.removed.forEach(file -> removedPaths.put(file.number(), file.path()));
    try (Transaction stored = store.read()) {
      for (FileRows rows : draft.rows) {
        compare(stored, rows.number(), rows.record(), rows.outline().bytes(), rows.sites().bytes());
      }
      for (FileState file : draft.removed) {
        compare(stored, file.number(), file.record(), null, null);
      }
    }
    return new Changes(files);
  }

  private void compare(
      Transaction transaction,
      int number,
      FileRecord record,
      byte @Nullable [] outline,
      byte @Nullable [] sites) {
    String path = record.file().path();
    Draft.Flaws flaws = draft.flaws.get(path);
    byte[] key = Keys.file(number);
    var stored =
        new Side(
            transaction.get(Table.OUTLINES, key),
            transaction.get(Table.SITES, key),
            flaws == null ? 0 : flaws.stored());
    var drafted = new Side(outline, sites, flaws == null ? 0 : flaws.drafted());
    if (flaws != null
        || !Arrays.equals(stored.sites, drafted.sites)
        || !Arrays.equals(stored.outline, drafted.outline)) {
      Side before = draftIsLater ? stored : drafted;
      Side now = draftIsLater ? drafted : stored;
      SitesCodec.Decoded sitesBefore = decode(path, before);
      add(
          path,
          flaws == null ? null : editOf(record, before, now, sitesBefore),
          sitesBefore,
          decode(path, now));
    }
  }

  private static FileChange.Edit editOf(
      FileRecord record, Side before, Side now, SitesCodec.Decoded sites) {
    List<Definition> definitions =
        before.outline == null ? List.of() : new StoredOutline(before.outline, record).all();
    Set<Meaning> unbound =
        sitesOf(sites).stream()
            .filter(site -> site.kind().isCall() && site.target() == null)
            .map(Meaning::of)
            .collect(toSet());
    return new FileChange.Edit(
        definitions.stream()
            .map(
                one ->
                    unbound.contains(new Meaning(one.id(), one.name(), null))
                        ? asOverride(one)
                        : one)
            .toList(),
        before.flaws,
        now.flaws);
  }

  /**
   * A method that passes its call on to a namesake outside the repository probably overrides it.
   */
  private static Definition asOverride(Definition one) {
    boolean hasLibraryBase =
        one.unwrittenCallers().stream().anyMatch(UnwrittenCaller.LibraryBase.class::isInstance);
    return hasLibraryBase
        ? new Definition(
            one.id(),
            one.name(),
            one.qualifiedName(),
            one.kind(),
            one.span(),
            one.signature(),
            one.owner(),
            one.traits(),
            one.family(),
            List.of(new UnwrittenCaller.LibraryMethod(one.name())))
        : one;
  }

  private void add(
      String path,
      FileChange.@Nullable Edit edit,
      SitesCodec.Decoded before,
      SitesCodec.Decoded now) {
    Map<Meaning, Long> exactBefore = countExact(before);
    Map<Meaning, Long> exactNow = countExact(now);
    List<Site> lost =
        sitesOf(before).stream()
            .filter(site -> site.confidence() == Confidence.EXACT)
            .filter(
                site ->
                    exactNow.getOrDefault(Meaning.of(site), 0L)
                        < exactBefore.getOrDefault(Meaning.of(site), 0L))
            .toList();
    List<Site> faulty = faultsOf(before);
    if (edit != null
        || !lost.isEmpty()
        || !faulty.equals(faultsOf(now))
        || !before.relations().equals(now.relations())) {
      files.put(path, new FileChange(edit, lost, faulty, before.relations()));
    }
  }

  private SitesCodec.Decoded decode(String path, Side side) {
    return side.sites == null || side.outline == null
        ? new SitesCodec.Decoded(List.of(), List.of())
        : SitesCodec.decode(side.sites, new StoredOutline(side.outline, path, ""), this::pathOf);
  }

  private String pathOf(int number) {
    String removed = removedPaths.get(number);
    return removed != null ? removed : draft.workspace.pathOf(number);
  }

  private static Map<Meaning, Long> countExact(SitesCodec.Decoded file) {
    return sitesOf(file).stream()
        .filter(site -> site.confidence() == Confidence.EXACT)
        .collect(groupingBy(Meaning::of, counting()));
  }

  private static List<Site> faultsOf(SitesCodec.Decoded file) {
    return sitesOf(file).stream().filter(site -> site.fault() != null).toList();
  }

  private static List<Site> sitesOf(SitesCodec.Decoded file) {
    return file.sites().stream().map(StoredSite::site).toList();
  }
}
