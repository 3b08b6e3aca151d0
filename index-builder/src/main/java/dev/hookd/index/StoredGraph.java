package dev.hookd.index;

import dev.hookd.bytes.ByteReader;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.Keys.Edge;
import dev.hookd.index.format.Postings;
import dev.hookd.index.format.SitesCodec;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import dev.hookd.index.format.WordRow;
import dev.hookd.model.CallCount;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import dev.hookd.text.WordsCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The graph as one LMDB read transaction sees it. */
final class StoredGraph implements Graph {
  private static final Comparator<Site> SITE_ORDER =
      (a, b) -> inOrder(a.path(), a.line(), b.path(), b.line());
  private static final Comparator<Definition> DEFINITION_ORDER =
      (a, b) -> inOrder(a.path(), a.line(), b.path(), b.line());

  private final Transaction transaction;
  private final Header header;
  private final FileTable files;
  private final Runnable release;
  private final Outlines outlines;
  private final Map<String, List<StoredSite>> undecidedByName = new HashMap<>();
  private final Requests requests =
      new Requests(this::routesAndTemplates, () -> withoutTarget(Keys.all(Edge.REQUESTS), ""));
  private boolean closed;

  private StoredGraph(Transaction transaction, FileTable.Shared files, Runnable release) {
    this.transaction = transaction;
    this.release = release;
    header = Header.read(transaction);
    this.files = files.of(header.generation());
    outlines = new Outlines(files.outlines, header.generation(), this::outlineRow, this::record);
  }

  static StoredGraph open(Transaction transaction, FileTable.Shared files, Runnable release) {
    try {
      return new StoredGraph(transaction, files, release);
    } catch (RuntimeException e) {
      transaction.close();
      throw e;
    }
  }

  @Override
  public IndexInfo info() {
    List<FileRecord> skipped = header.skipped().stream().map(this::record).toList();
    return new IndexInfo(
        header.root(),
        header.generation(),
        header.importedFrom(),
        header.files(),
        skipped.stream().map(FileRecord::file).toList(),
        skipped.stream().filter(FileRecord::unread).map(each -> each.file().path()).toList());
  }

  @Override
  public Optional<IndexedFile> file(String path) {
    int number = numberOf(path);
    return number == FileTable.ABSENT || record(number).onlyWords()
        ? Optional.empty()
        : Optional.of(record(number).file());
  }

  @Override
  public Optional<IndexedFile> anyFile(String path) {
    int number = numberOf(path);
    return number == FileTable.ABSENT ? Optional.empty() : Optional.of(record(number).file());
  }

  @Override
  public List<String> paths() {
    return records().stream()
        .filter(record -> !record.onlyWords())
        .map(record -> record.file().path())
        .sorted()
        .toList();
  }

  @Override
  public Optional<Definition> definition(DefinitionId id) {
    int number = numberOf(id.path());
    return number == FileTable.ABSENT ? Optional.empty() : outlines.find(number, id.key());
  }

  @Override
  public List<Definition> definitionsNamed(String name) {
    var found = new ArrayList<Definition>();
    Postings.forEach(
        open().get(Table.NAMES, Keys.name(name)),
        (file, unusedCount) -> {
          for (Definition each : outlines.of(file).named(name)) {
            if (Keys.isUnderItsName(each)) {
              found.add(each);
            }
          }
        });
    found.sort(DEFINITION_ORDER);
    return found;
  }

  @Override
  public List<Definition> routesMeantBy(String text, boolean orCatchAll) {
    return requests.table().meantBy(text, orCatchAll);
  }

  private List<Definition> routesAndTemplates() {
    var found = new ArrayList<Definition>();
    Postings.forEach(
        open().get(Table.EDGES, Keys.all(Edge.ROUTES)),
        (file, unusedBlock) -> found.addAll(outlines.all(file)));
    found.removeIf(each -> !each.kind().isReachedLate());
    found.sort(DEFINITION_ORDER);
    return found;
  }

  @Override
  public int countNamed(String name) {
    int[] count = {0};
    Postings.forEach(
        open().get(Table.NAMES, Keys.name(name)),
        (file, block) -> count[0] += new ByteReader(block).count());
    return count[0];
  }

  @Override
  public List<Definition> definitionsIn(String path) {
    int number = numberOf(path);
    return number == FileTable.ABSENT ? List.of() : outlines.all(number);
  }

  @Override
  public List<Definition> definitionsIn(String path, String name) {
    int number = numberOf(path);
    return number == FileTable.ABSENT ? List.of() : outlines.named(number, name);
  }

  @Override
  public List<String> namesSpelledLike(String name) {
    byte[] spelling = Keys.spelling(name);
    List<String> names = names(Arrays.copyOf(spelling, spelling.length + 1), Integer.MAX_VALUE);
    names.sort(null);
    return names;
  }

  @Override
  public List<String> namesStartingLike(String prefix, int limit) {
    return limit <= 0 ? List.of() : names(Keys.spelling(prefix), limit);
  }

  @Override
  public List<String> namesWhere(Predicate<String> wanted) {
    var names = new ArrayList<String>();
    open()
        .scan(
            Table.NAMES,
            new byte[0],
            (key, unusedRow) -> {
              String name = Keys.nameIn(key);
              if (wanted.test(name)) {
                names.add(name);
              }
              return true;
            });
    return names;
  }

  @Override
  public List<Site> sitesIn(String path) {
    return storedSitesIn(path).stream().map(StoredSite::site).toList();
  }

  @Override
  public List<Site> sitesIn(String path, String name) {
    int number = numberOf(path);
    return number == FileTable.ABSENT
        ? List.of()
        : SitesCodec.named(
            open().require(Table.SITES, Keys.file(number)),
            name,
            outlines.of(number),
            this::pathOf);
  }

  @Override
  public List<Site> sitesTo(DefinitionId id) {
    var sites = new ArrayList<Site>();
    definition(id).ifPresent(target -> addSitesTo(target, Confidence.EXACT, sites));
    sites.sort(SITE_ORDER);
    return sites;
  }

  @Override
  public List<Site> possibleSitesTo(Definition definition) {
    var sites = new ArrayList<Site>();
    addSitesTo(definition, Confidence.POSSIBLE, sites);
    addUndecided(definition.name(), definition, sites);
    DefinitionId owner = definition.owner();
    if (definition.kind() == DefinitionKind.CONSTRUCTOR && owner != null) {
      definition(owner)
          .filter(type -> !type.name().equals(definition.name()))
          .ifPresent(type -> addUndecided(type.name(), definition, sites));
    }
    sites.sort(SITE_ORDER);
    return sites;
  }

  @Override
  public List<Site> narrowedSitesTo(DefinitionId id) {
    var sites = new ArrayList<Site>();
    definition(id).ifPresent(target -> addSitesTo(target, Confidence.POSSIBLE, sites));
    sites.sort(SITE_ORDER);
    return sites;
  }

  @Override
  public List<Occurrence> occurrencesOf(String word, Set<WordForm> forms) {
    long hash = Words.hash(word);
    var found = new ArrayList<Occurrence>();
    WordRow.find(
        open().get(Table.WORDS, Keys.words(WordsCodec.bucketOf(hash))),
        hash,
        (file, form, lines) -> {
          if (forms.contains(form)) {
            FileRecord record = record(file);
            found.add(new Occurrence(record.file().path(), record.family(), form, lines));
          }
        });
    found.sort(Comparator.comparing(Occurrence::path));
    return found;
  }

  @Override
  public List<Site> undecidedSitesNamed(String name, String family) {
    return undecidedSites(name, family::equals);
  }

  @Override
  public List<Site> undecidedSitesBeyond(String name, String family) {
    return undecidedSites(name, other -> !other.equals(family));
  }

  private List<Site> undecidedSites(String name, Predicate<String> families) {
    return undecidedByName.computeIfAbsent(name, this::undecided).stream()
        .map(StoredSite::site)
        .filter(site -> families.test(familyOf(site.path())))
        .sorted(SITE_ORDER)
        .toList();
  }

  @Override
  public SortedMap<String, CallCount> callsByLanguage() {
    var counts = new TreeMap<String, CallCount>();
    records().stream()
        .filter(record -> record.calls().calls() > 0)
        .forEach(record -> counts.merge(record.file().language(), record.calls(), CallCount::plus));
    return counts;
  }

  private List<FileRecord> records() {
    var records = new ArrayList<FileRecord>();
    open().scan(Table.FILES, new byte[0], (key, row) -> records.add(FileRecord.of(row)));
    return records;
  }

  @Override
  public List<DefinitionId> supersOf(DefinitionId id) {
    return related(Edge.SUPERS, id);
  }

  @Override
  public List<DefinitionId> subsOf(DefinitionId id) {
    return related(Edge.SUBS, id);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      try {
        transaction.close();
      } finally {
        release.run();
      }
    }
  }

  List<StoredSite> storedSitesIn(String path) {
    int number = numberOf(path);
    if (number == FileTable.ABSENT) {
      return List.of();
    }
    byte[] row = open().require(Table.SITES, Keys.file(number));
    return requests.resolvedIn(SitesCodec.decode(row, outlines.of(number), this::pathOf).sites());
  }

  String familyOf(String path) {
    return record(numberOf(path)).family();
  }

  private void addSitesTo(Definition target, Confidence wanted, List<Site> into) {
    if (target.kind().isReachedLate()) {
      requests.to(target.id()).stream().filter(it -> it.confidence() == wanted).forEach(into::add);
      return;
    }
    var all = new ArrayList<StoredSite>();
    Postings.forEach(
        edges(Edge.SITES_TO, target.id()),
        (file, block) ->
            Postings.decodeSites(
                block, outlines.of(file), this::pathOf, target.name(), target.id(), all));
    for (StoredSite stored : all) {
      if (stored.site().confidence() == wanted) {
        into.add(stored.site());
      }
    }
  }

  private void addUndecided(String name, Definition definition, List<Site> into) {
    for (StoredSite stored : undecidedByName.computeIfAbsent(name, this::undecided)) {
      if (stored.couldMean(definition, familyOf(stored.site().path()))) {
        into.add(stored.site());
      }
    }
  }

  private List<StoredSite> undecided(String name) {
    return withoutTarget(Keys.undecided(name), name);
  }

  private List<StoredSite> withoutTarget(byte[] key, String name) {
    var sites = new ArrayList<StoredSite>();
    Postings.forEach(
        open().get(Table.EDGES, key),
        (file, block) ->
            Postings.decodeSites(block, outlines.of(file), this::pathOf, name, null, sites));
    return sites;
  }

  private List<DefinitionId> related(Edge edge, DefinitionId id) {
    var found = new ArrayList<DefinitionId>();
    Postings.forEach(
        edges(edge, id),
        (unusedFile, block) -> {
          for (var in = new ByteReader(block); in.hasMore(); ) {
            found.add(new DefinitionId(pathOf(in.count()), in.int32()));
          }
        });
    return found.stream()
        .distinct()
        .sorted(
            Comparator.comparing(DefinitionId::path)
                .thenComparingInt(each -> definition(each).map(Definition::line).orElse(0)))
        .toList();
  }

  private byte @Nullable [] edges(Edge edge, DefinitionId id) {
    int number = numberOf(id.path());
    return number == FileTable.ABSENT
        ? null
        : open().get(Table.EDGES, Keys.edge(edge, number, id.key()));
  }

  private List<String> names(byte[] prefix, int limit) {
    var names = new ArrayList<String>();
    open()
        .scan(
            Table.NAMES,
            prefix,
            (key, unusedRow) -> names.add(Keys.nameIn(key)) && names.size() < limit);
    return names;
  }

  /** Neighbours mostly share one path object, which only {@code equals} sees at once. */
  private static int inOrder(String path, int line, String otherPath, int otherLine) {
    return path.equals(otherPath) ? Integer.compare(line, otherLine) : path.compareTo(otherPath);
  }

  private byte[] outlineRow(int file) {
    return open().require(Table.OUTLINES, Keys.file(file));
  }

  private int numberOf(String path) {
    return files.number(open(), path);
  }

  private String pathOf(int number) {
    return record(number).file().path();
  }

  private FileRecord record(int number) {
    return files.record(open(), number);
  }

  /** Using a closed transaction's cursors would kill the process. */
  private Transaction open() {
    if (closed) {
      throw new IllegalStateException("this view of the index is closed");
    }
    return transaction;
  }
}
