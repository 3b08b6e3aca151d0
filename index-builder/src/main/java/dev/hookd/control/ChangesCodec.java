package dev.hookd.control;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Numbering;
import dev.hookd.index.format.OutlineCodec;
import dev.hookd.index.format.Places;
import dev.hookd.index.format.SitesCodec;
import dev.hookd.index.format.StoredOutline;
import dev.hookd.model.Changes;
import dev.hookd.model.Doubt;
import dev.hookd.model.FileChange;
import dev.hookd.model.FileGraph;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Carries {@link Changes} over the wire, in the index's own encodings. */
final class ChangesCodec {
  private ChangesCodec() {}

  static void write(Changes changes, ByteWriter out) {
    var paths = new Numbering<String>();
    var files = new ByteWriter();
    files.count(changes.files().size());
    changes
        .files()
        .forEach(
            (path, file) -> {
              files.text(path);
              write(file, paths, files);
            });
    Numbering.write(paths, out);
    out.raw(files.toBytes());
  }

  private static void write(FileChange file, Numbering<String> paths, ByteWriter out) {
    List<StoredSite> sites =
        Stream.concat(file.lost().stream(), file.faulty().stream())
            .map(site -> new StoredSite(site, Doubt.NONE, false))
            .toList();
    var graph = new FileGraph("", List.of(), sites, file.relations());
    out.block(SitesCodec.encode(graph, new Places(List.of()), paths::of));
    FileChange.Edit edit = file.edit();
    out.count(edit == null ? 0 : 1);
    if (edit != null) {
      out.text(edit.definitions().isEmpty() ? "" : edit.definitions().get(0).family());
      out.block(OutlineCodec.encode(edit.definitions(), new Places(edit.definitions())));
      out.count(edit.flawsBefore());
      out.count(edit.flawsNow());
    }
  }

  static Changes read(ByteReader in) {
    String[] paths = in.texts();
    var files = new TreeMap<String, FileChange>();
    for (int left = in.count(); left > 0; left--) {
      String path = in.text();
      SitesCodec.Decoded rows =
          SitesCodec.decode(in.block(), StoredOutline.empty(path), number -> paths[number]);
      List<Site> sites = rows.sites().stream().map(StoredSite::site).toList();
      files.put(
          path,
          new FileChange(
              in.count() == 0 ? null : readEdit(path, in),
              sites.stream().filter(site -> site.fault() == null).toList(),
              sites.stream().filter(site -> site.fault() != null).toList(),
              rows.relations()));
    }
    return new Changes(files);
  }

  private static FileChange.Edit readEdit(String path, ByteReader in) {
    String family = in.text();
    return new FileChange.Edit(
        new StoredOutline(in.block(), path, family).all(), in.count(), in.count());
  }
}
