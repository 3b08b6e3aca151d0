package dev.hookd.repo;

import dev.hookd.control.EarlierFiles;
import dev.hookd.home.Failure;
import dev.hookd.model.Changes;
import java.util.Collection;

/** What the graph was like before. A view's answers are masked as its graph is. */
public interface History {
  /** For an index that is only read once, with no builder at hand. */
  History NONE =
      new History() {
        @Override
        public Changes since(EarlierFiles earlier) {
          throw new Failure("only the daemon can compare the files with a revision");
        }

        @Override
        public Changes recent(Collection<String> paths) {
          return Changes.NONE;
        }

        @Override
        public void settle() {}
      };

  /** Binds the earlier texts, and so takes about as long as an update of as many files. */
  Changes since(EarlierFiles earlier);

  /** As {@link Journal#since}. */
  Changes recent(Collection<String> paths);

  /** Forgets the recent updates that the view's graph holds, once they are known to be harmless. */
  void settle();
}
