package dev.hookd.withheld;

import dev.hookd.index.Graph;
import dev.hookd.index.IndexInfo;
import dev.hookd.model.CallCount;
import dev.hookd.model.Changes;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.WordForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The graph that answers are made from. It has every definition and site of the whole one, so
 * counts stay true, but all text passes through a {@link Mask}.
 */
public final class MaskedGraph implements Graph {
  /** What stands for a name that may not be shown. */
  public static final String HIDDEN = Mask.HIDDEN;

  private final Graph whole;
  private final Mask mask;

  /**
   * Takes tests of a file's path.
   *
   * @param hidesNames whether even the names that a withheld file declares are hidden
   * @param lines gives the text of a file that is not withheld
   */
  public MaskedGraph(
      Graph whole,
      Predicate<String> isWithheld,
      Predicate<String> hidesNames,
      Function<String, List<String>> lines) {
    this.whole = whole;
    mask = new Mask(whole, isWithheld, hidesNames, lines);
  }

  /**
   * Masks the graph's past. Ask this first: it may show names that the present alone would hide.
   */
  public Changes over(Changes changes) {
    return mask.over(changes);
  }

  @Override
  public IndexInfo info() {
    return whole.info();
  }

  @Override
  public Optional<IndexedFile> file(String path) {
    return whole.file(path);
  }

  @Override
  public Optional<IndexedFile> anyFile(String path) {
    return whole.anyFile(path);
  }

  @Override
  public List<String> paths() {
    return whole.paths();
  }

  @Override
  public Optional<Definition> definition(DefinitionId id) {
    return whole.definition(id).map(mask::over);
  }

  @Override
  public List<Definition> definitionsNamed(String name) {
    return definitions(whole.definitionsNamed(mask.asked(name)));
  }

  @Override
  public int countNamed(String name) {
    return whole.countNamed(mask.asked(name));
  }

  @Override
  public List<Definition> definitionsIn(String path) {
    return definitions(whole.definitionsIn(path));
  }

  @Override
  public List<Definition> definitionsIn(String path, String name) {
    return definitions(whole.definitionsIn(path, mask.asked(name)));
  }

  @Override
  public List<String> namesSpelledLike(String name) {
    return names(whole.namesSpelledLike(mask.asked(name)));
  }

  @Override
  public List<String> namesStartingLike(String prefix, int limit) {
    return names(whole.namesStartingLike(prefix, limit));
  }

  @Override
  public List<String> namesWhere(Predicate<String> wanted) {
    return names(whole.namesWhere(wanted));
  }

  /** A route is found by its text, so one that is hidden could be guessed at but not told. */
  @Override
  public List<Definition> routesMeantBy(String text, boolean orCatchAll) {
    return definitions(whole.routesMeantBy(text, orCatchAll)).stream()
        .filter(route -> !route.name().equals(Mask.HIDDEN))
        .toList();
  }

  @Override
  public List<Site> sitesIn(String path) {
    return sites(whole.sitesIn(path));
  }

  @Override
  public List<Site> sitesIn(String path, String name) {
    return sites(whole.sitesIn(path, mask.asked(name)));
  }

  @Override
  public List<Site> sitesTo(DefinitionId id) {
    return sites(whole.sitesTo(id));
  }

  @Override
  public List<Site> narrowedSitesTo(DefinitionId id) {
    return sites(whole.narrowedSitesTo(id));
  }

  @Override
  public List<Site> possibleSitesTo(Definition definition) {
    return sites(whole.possibleSitesTo(unmasked(definition)));
  }

  @Override
  public List<Occurrence> occurrencesOf(String word, Set<WordForm> forms) {
    return whole.occurrencesOf(word, forms);
  }

  @Override
  public List<Site> undecidedSitesNamed(String name, String family) {
    return sites(whole.undecidedSitesNamed(name, family));
  }

  @Override
  public List<Site> undecidedSitesBeyond(String name, String family) {
    return sites(whole.undecidedSitesBeyond(name, family));
  }

  @Override
  public SortedMap<String, CallCount> callsByLanguage() {
    return whole.callsByLanguage();
  }

  @Override
  public List<DefinitionId> supersOf(DefinitionId id) {
    return whole.supersOf(id);
  }

  @Override
  public List<DefinitionId> subsOf(DefinitionId id) {
    return whole.subsOf(id);
  }

  @Override
  public void close() {
    whole.close();
  }

  private Definition unmasked(Definition definition) {
    return definition.name().equals(Mask.HIDDEN)
        ? whole.definition(definition.id()).orElse(definition)
        : definition;
  }

  private List<Definition> definitions(List<Definition> all) {
    var masked = new ArrayList<Definition>(all.size());
    for (Definition one : all) {
      masked.add(mask.over(one));
    }
    return masked;
  }

  private List<Site> sites(List<Site> all) {
    var masked = new ArrayList<Site>(all.size());
    for (Site one : all) {
      masked.add(mask.over(one));
    }
    return masked;
  }

  private List<String> names(List<String> all) {
    return all.stream().filter(mask::isKnown).toList();
  }
}
