package dev.hookd.builder;

import dev.hookd.builder.bind.Language;
import dev.hookd.builder.bind.RepoPaths;
import dev.hookd.builder.lang.Languages;
import java.util.HashMap;
import java.util.Map;

/** Which files the index takes in: sources that are parsed, sources that are not, and manifests. */
public final class FileKinds {
  /** For the ending of a language that is not parsed, that of one whose code it can call. */
  private static final Map<String, String> KIN = new HashMap<>();

  static {
    kin("ts", "vue svelte astro marko coffee mdx gjs gts");
    kin("java", "groovy gvy clj cljc jsp aj xtend");
    kin("py", "pyx pxd ipynb");
    kin("rb", "erb haml slim jbuilder");
    kin("cs", "cshtml razor vb fs fsx");
    kin("c", "m mm cu cuh ino");
    kin("php", "phtml twig");
  }

  private FileKinds() {}

  public static boolean isIndexed(String path) {
    return Languages.of(path) != null
        || KIN.containsKey(RepoPaths.extension(path))
        || Languages.isManifest(path);
  }

  /** The family whose definitions a source file can call; empty for a manifest. */
  static String family(String path) {
    Language language = Languages.of(path);
    if (language == null) {
      language = Languages.of("kin." + KIN.getOrDefault(RepoPaths.extension(path), ""));
    }
    return language == null ? "" : language.family();
  }

  private static void kin(String parsed, String unparsed) {
    for (String extension : unparsed.split(" ")) {
      KIN.put(extension, parsed);
    }
  }
}
