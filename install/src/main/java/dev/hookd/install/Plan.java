package dev.hookd.install;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Edits to hosts' settings. Nothing is written before {@link #apply}, which does all or none. */
public final class Plan {
  /**
   * One entry in one file.
   *
   * @param what as "the hooks"
   * @param changes false if the file is already as it should be
   * @param obstacle what makes the host skip the file, as "comments", or empty
   */
  public record Step(
      AgentHost host, Scope scope, String what, Path file, boolean changes, String obstacle) {}

  private interface Edit {
    boolean apply(Draft draft, Entry entry) throws SettingsException;
  }

  private final Places places;
  private final List<Step> steps = new ArrayList<>();

  /** By real path, since two hosts' files may be one. */
  private final Map<Path, Draft> drafts = new LinkedHashMap<>();

  public Plan(Places places) {
    this.places = places;
  }

  /** Adds a host's hooks, and the MCP server on request or to renew it. It must have that scope. */
  public Plan install(AgentHost host, Scope scope, boolean mcp) throws IOException {
    boolean withServer = mcp || new HostEntries(host, scope, places).staleServer().isPresent();
    return edit(host, scope, withServer, Draft::add);
  }

  public Plan uninstall(AgentHost host, Scope scope) throws IOException {
    return edit(host, scope, /* mcp= */ true, Draft::remove);
  }

  private Plan edit(AgentHost host, Scope scope, boolean mcp, Edit edit) throws IOException {
    for (Entry entry : new HostEntries(host, scope, places).wanted(mcp)) {
      try {
        Draft draft = draftOf(entry.file());
        boolean changes = edit.apply(draft, entry);
        if (changes) {
          draft.checkWritable();
        }
        String obstacle = Readability.obstacle(host, entry, draft).orElse("");
        steps.add(new Step(host, scope, entry.title(), entry.file(), changes, obstacle));
      } catch (SettingsException e) {
        throw new SettingsException(
            entry.file() + ": " + e.getMessage() + "; nothing was changed: fix it and run again");
      }
    }
    return this;
  }

  private Draft draftOf(Path file) throws IOException {
    Path target = AtomicFile.target(file);
    Draft draft = drafts.get(target);
    if (draft == null) {
      draft = new Draft(target, places);
      drafts.put(target, draft);
    }
    return draft;
  }

  public List<Step> steps() {
    return List.copyOf(steps);
  }

  /** The lines of a unified diff of every change. */
  public List<String> diff() {
    return edited().stream().flatMap(draft -> draft.diff().stream()).toList();
  }

  public void apply() throws IOException {
    var written = new ArrayList<Draft>();
    try {
      for (Draft draft : edited()) {
        draft.write();
        written.add(draft);
      }
      for (Draft draft : written) {
        draft.writeReceipt();
      }
    } catch (IOException e) {
      for (Draft draft : written) {
        draft.restore();
      }
      throw e;
    } finally {
      deleteEmptyFolders();
    }
  }

  private void deleteEmptyFolders() throws IOException {
    Set<Path> kept = new HashSet<>();
    kept.add(AtomicFile.target(places.root()));
    kept.add(AtomicFile.target(places.user()));
    for (Draft draft : edited()) {
      if (draft.takeUsersFolder().map(kept::add).isPresent()) {
        draft.writeReceipt();
      }
    }
    for (Draft draft : edited()) {
      draft.deleteEmptyFolders(kept);
    }
  }

  private List<Draft> edited() {
    return drafts.values().stream().filter(Draft::isEdited).toList();
  }
}
