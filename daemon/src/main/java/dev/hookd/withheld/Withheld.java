package dev.hookd.withheld;

import dev.hookd.model.RepoPaths;
import dev.hookd.tree.PathNames;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The files that are withheld from one request, by the rules as they stand now. For one thread. */
public final class Withheld {
  private final Path root;
  private final Survey survey;
  private final String prefix;
  private final Set<String> plainFolders;
  private final Set<String> entered = new HashSet<>();
  private final Map<String, Boolean> verdicts = new HashMap<>();

  public Withheld(Survey survey) {
    this(survey, new HashSet<>());
  }

  /**
   * Does not look again into folders that an earlier request found plain.
   *
   * @param plainFolders folders with no file of rules in or above them, up to the root; those found
   *     to be so are added
   */
  public Withheld(Survey survey, Set<String> plainFolders) {
    this.survey = survey;
    this.root = survey.places.root();
    this.plainFolders = plainFolders;
    prefix = root.getParent() == null ? "/" : root + "/";
  }

  /**
   * For a reader inside a host's sandbox. It may not see the rules, but what they withhold is shut
   * or hidden there.
   */
  public Withheld andWhatIsShut() {
    survey.withhold(
        file -> {
          Path path = PathNames.resolve(Path.of("/"), file.path().substring(1));
          return !Files.isRegularFile(path) || !Files.isReadable(path);
        });
    return this;
  }

  /** Whether a file of this name holds rules in whichever folder it lies. */
  public static boolean isRuleFile(String name) {
    return IgnoreFiles.NAMES.contains(name);
  }

  /** Takes a file's path from the root. */
  public boolean covers(String path) {
    return survey.hasUnseenRules() || coversNames(path);
  }

  /** Unseen rules are most often a logger's, so they leave the names that code declares. */
  public boolean coversNames(String path) {
    Boolean verdict = verdicts.get(path);
    if (verdict == null) {
      verdict = decide(path);
      verdicts.put(path, verdict);
    }
    return verdict;
  }

  /** Where there are rules that cannot be known. While there is such a place, all is withheld. */
  public List<String> brokenRules() {
    return Stream.concat(brokenFiles().stream(), unseenRules().stream()).toList();
  }

  /** The files of rules that cannot be read or parsed. */
  public List<String> brokenFiles() {
    return survey.brokenFiles();
  }

  /** The places of rules that a host runs as code, or holds in memory. */
  public List<String> unseenRules() {
    return survey.unseenRules();
  }

  private boolean decide(String path) {
    try {
      boolean isInTree = !path.startsWith("/") && !path.contains("./") && !path.contains("//");
      enter(RepoPaths.parent(path), isInTree);
      return survey.withholds(isInTree ? prefix + path : root.resolve(path).normalize().toString());
    } catch (InvalidPathException noSuchFileCanExist) {
      return true;
    }
  }

  /**
   * Reads the rules in a folder and above it, and returns whether it is known that there are none.
   */
  private boolean enter(String folder, boolean isInTree) {
    if (folder.isEmpty() || plainFolders.contains(folder)) {
      return true;
    }
    if (!entered.add(folder)) {
      return false;
    }
    Path below = PathNames.resolve(root, folder);
    boolean hasRules = IgnoreFiles.addFrom(new Places.Project(below, below), survey);
    boolean isPlain = enter(RepoPaths.parent(folder), isInTree) && !hasRules;
    if (isPlain && isInTree) {
      plainFolders.add(folder);
    }
    return isPlain;
  }
}
