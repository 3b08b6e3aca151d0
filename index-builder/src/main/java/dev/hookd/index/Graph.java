package dev.hookd.index;

import dev.hookd.model.CallCount;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.WordForm;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;

/**
 * One consistent view of an index, for one thread at a time. Lists come in a fixed order: by path,
 * then line. Any method may throw {@link DamagedIndexException}.
 */
public interface Graph extends AutoCloseable {
  IndexInfo info();

  Optional<IndexedFile> file(String path);

  /** As {@link #file}, but also a text of which only the words are kept. */
  Optional<IndexedFile> anyFile(String path);

  /** The paths of all code and manifests. Of other text, only {@link #occurrencesOf} knows. */
  List<String> paths();

  Optional<Definition> definition(DefinitionId id);

  List<Definition> definitionsNamed(String name);

  /** How many {@link #definitionsNamed} would give, without the cost of reading them. */
  int countNamed(String name);

  List<Definition> definitionsIn(String path);

  /** Those of one name, without the cost of reading the rest. */
  List<Definition> definitionsIn(String path, String name);

  /** Defined names that equal this one once case, {@code _} and {@code -} are set aside. */
  List<String> namesSpelledLike(String name);

  /** Defined names that start so, spelling set aside as in {@link #namesSpelledLike}. */
  List<String> namesStartingLike(String prefix, int limit);

  /** The defined names that pass a test. This reads the whole name table. */
  List<String> namesWhere(Predicate<String> wanted);

  /** See {@link dev.hookd.model.RouteTable#meantBy}. The look-ups by name leave routes out. */
  List<Definition> routesMeantBy(String text, boolean orCatchAll);

  /** Every site in a file, external ones too. */
  List<Site> sitesIn(String path);

  /** Those of one name, without the cost of reading the rest. */
  List<Site> sitesIn(String path, String name);

  /** The exact sites of every kind whose target is this definition. */
  List<Site> sitesTo(DefinitionId id);

  /**
   * The undecided sites that could mean this definition: those that list it as a candidate, and
   * those of its name whose language, form and argument count allow it. For a constructor or a type
   * these include undecided uses of the type's name.
   */
  List<Site> possibleSitesTo(Definition definition);

  /** Those of {@link #possibleSitesTo} that list it as a candidate, without reading the rest. */
  List<Site> narrowedSitesTo(DefinitionId id);

  /**
   * Where a word stands, spelled exactly so, and is no site, declaration or local: in a template, a
   * setting, a string, or code that its binder passed over.
   */
  List<Occurrence> occurrencesOf(String word, Set<WordForm> forms);

  default List<Occurrence> occurrencesOf(String word) {
    return occurrencesOf(word, EnumSet.allOf(WordForm.class));
  }

  /** The sites of a family's files that could mean any definition of a name, whatever it is. */
  List<Site> undecidedSitesNamed(String name, String family);

  /** Those of every other family. */
  List<Site> undecidedSitesBeyond(String name, String family);

  /** By the name of each language that has a call. It reads a row for every file. */
  SortedMap<String, CallCount> callsByLanguage();

  /** What a type directly extends or implements, or what a method directly overrides. */
  List<DefinitionId> supersOf(DefinitionId id);

  /** The reverse of {@link #supersOf}. */
  List<DefinitionId> subsOf(DefinitionId id);

  @Override
  void close();
}
