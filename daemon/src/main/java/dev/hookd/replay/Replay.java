package dev.hookd.replay;

import dev.hookd.repo.RepositoryView;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Plays transcripts through one after another, and reports on them together. */
public final class Replay {
  private final Settings settings;
  private final Totals totals = new Totals();
  private final Set<String> recordsRead = new HashSet<>();

  public Replay(Settings settings) {
    this.settings = settings;
  }

  public void play(Transcript transcript, RepositoryView view) throws IOException {
    Sources sources = new Sources(view);
    Map<String, Conversation> conversations = new HashMap<>();
    transcript.read(
        view.root(),
        turn ->
            conversations
                .computeIfAbsent(
                    turn.conversation, name -> new Conversation(sources, settings, totals))
                .play(turn),
        recordsRead,
        totals);
    conversations.values().forEach(Conversation::end);
  }

  public String toJson() {
    return new Report(totals).json();
  }

  public String toText() {
    return new Report(totals).text();
  }
}
