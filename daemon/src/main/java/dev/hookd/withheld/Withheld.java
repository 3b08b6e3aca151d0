package dev.hookd.withheld;

import dev.hookd.model.RepoPaths;
import dev.hookd.tree.PathNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The files that are withheld from one request, by the rules as they stand now. For one thread. */
public final class Withheld {
  private static final List<Consumer<Survey>> HOSTS =
      List.of(
          ClaudeRules::addTo,
          CodexRules::addTo,
          CopilotRules::addTo,
          CursorRules::addTo,
          GeminiRules::addTo,
          OpenCodeRules::addTo,
          QwenRules::addTo,
          IgnoreFiles::addTo);

  private static final RuleFiles FILES = new RuleFiles();

  private final Path root;
  private final Survey survey;
  private final String prefix;
  private final Set<String> plainFolders;
  private final Set<String> entered = new HashSet<>();
  private final Map<String, Boolean> verdicts = new HashMap<>();

  /**
   * Reads the rules.
   *
   * @param mainCheckout the root, or the checkout that it is a worktree of
   * @param home the user's home folder, unless the asker names another
   */
  public Withheld(Path root, Path mainCheckout, Path home, Asker asker) {
    this(root, mainCheckout, home, asker, new HashSet<>());
  }

  /**
   * Reads the rules, but does not look again into folders that an earlier request found plain.
   *
   * @param plainFolders folders with no file of rules in or above them, up to the root; those found
   *     to be so are added
   */
  public Withheld(Path root, Path mainCheckout, Path home, Asker asker, Set<String> plainFolders) {
    this.root = root;
    this.plainFolders = plainFolders;
    prefix = root.getParent() == null ? "/" : root + "/";
    survey =
        new Survey(
            new Places(root, mainCheckout, home, asker),
            CommandLines.above(asker.process()),
            FILES);
    HOSTS.forEach(host -> host.accept(survey));
  }

  /** Whether a file of this name holds rules in whichever folder it lies. */
  public static boolean isRuleFile(String name) {
    return IgnoreFiles.NAMES.contains(name);
  }

  /** Takes a file's path from the root. */
  public boolean covers(String path) {
    Boolean verdict = verdicts.get(path);
    if (verdict == null) {
      verdict = decide(path);
      verdicts.put(path, verdict);
    }
    return verdict;
  }

  /** The files of rules that cannot be read or parsed. While there is one, all is withheld. */
  public List<String> brokenRules() {
    return survey.brokenFiles();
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
