package dev.hookd.model;

import dev.hookd.model.FileKind.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The one table of file kinds. What it does not list is text, so that no use goes unseen. */
public final class FileKinds {
  private static final FileKind TEXT = new FileKind(Role.TEXT, "");
  private static final FileKind INERT = new FileKind(Role.INERT, "");
  private static final FileKind DOCUMENT = new FileKind(Role.DOCUMENT, "");
  private static final Map<String, FileKind> BY_ENDING = new HashMap<>();

  static {
    add(Role.SOURCE, "java", "java");
    add(Role.SOURCE, "python", "py pyi");
    add(Role.SOURCE, "typescript", "ts tsx mts cts js jsx mjs cjs");
    add(Role.SOURCE, "go", "go");
    add(Role.SOURCE, "rust", "rs");
    add(Role.SOURCE, "c", "c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc");
    add(Role.SOURCE, "csharp", "cs");
    add(Role.SOURCE, "kotlin", "kt kts");
    add(Role.SOURCE, "php", "php");
    add(Role.SOURCE, "ruby", "rb rake gemspec ru");
    add(Role.SOURCE, "scala", "scala sc");
    add(Role.SOURCE, "dart", "dart");
    add(Role.SOURCE, "swift", "swift");

    add(Role.PAGE, "typescript", "html htm ejs hbs");

    add(Role.CODE, "typescript", "vue svelte astro marko coffee mdx gjs gts");
    add(Role.CODE, "java", "groovy gvy clj cljc jsp aj xtend");
    add(Role.CODE, "python", "pyx pxd ipynb");
    add(Role.CODE, "ruby", "erb haml slim jbuilder");
    add(Role.CODE, "csharp", "cshtml razor vb fs fsx");
    add(Role.CODE, "c", "m mm cu cuh ino");
    add(Role.CODE, "php", "phtml twig");

    add(Role.INERT, "", "po pot mo xlf xliff xtb arb strings stringsdict xcstrings");
    add(Role.INERT, "", "lock lockb lockfile sum resolved log out tsbuildinfo patch diff orig rej");
    add(Role.INERT, "", "css scss sass less gitignore gitattributes dockerignore editorconfig");
    add(Role.INERT, "", "swp swo swx tmp bak pid pem crt key");
    add(Role.INERT, "", "png jpg jpeg gif webp avif ico icns bmp tif tiff psd pdf");
    add(Role.INERT, "", "mp3 mp4 wav ogg webm mov ttf otf woff woff2 eot");
    add(Role.INERT, "", "zip gz tgz bz2 xz zst 7z tar jar war whl db sqlite sqlite3 parquet");
    add(Role.INERT, "", "class pyc o a so dylib dll exe pdb rlib wasm");
  }

  private static final Set<String> LOCK_FILES =
      words("package-lock.json npm-shrinkwrap.json pnpm-lock.yaml packages.lock.json");

  private static final Set<String> BUILD_WRAPPERS = words("gradlew gradlew.bat mvnw mvnw.cmd");

  /** Prose, unless it is a template, as that of an e-mail. */
  private static final Set<String> PROSE = words("md markdown rst adoc asciidoc rdoc pod tex org");

  private static final Set<String> TEMPLATE_FOLDERS =
      words(
          "templates template views layouts _layouts _includes jinja2 email emails mail mails prompts");

  /** Plain text, with the ending "txt" or none, is prose under these names and in these folders. */
  private static final Set<String> PROSE_NAMES =
      words(
          "readme license licence copying notice authors contributors changes changelog history"
              + " news todo notes");

  private static final Set<String> PROSE_FOLDERS = words("doc docs documentation licenses");

  /** Data with these endings is a translation in these folders. */
  private static final Set<String> TRANSLATABLE =
      words("json yml yaml toml properties ini xml ftl");

  private static final Set<String> TRANSLATION_FOLDERS =
      words("locale locales _locales i18n l10n lang translations");

  /** Such a folder can be a package too. A translation's name or folder gives its language. */
  private static final Pattern LOCALE =
      Pattern.compile(
          "[/._-](?!(?:src|lib|app|api|pom|web|res)[/.])[a-z]{2,3}(?:[_@-]\\w{2,8}){0,2}"
              + "(?:\\.\\w+$|/(?:[^/]+/)?[^/]+$)");

  private static final Pattern SOURCE_MAP = Pattern.compile("\\.([cm]?[jt]s|css)\\.map$");

  private FileKinds() {}

  public static FileKind of(String path) {
    String lower = path.toLowerCase(Locale.ROOT);
    String ending = RepoPaths.extension(lower);
    FileKind listed = BY_ENDING.get(lower.endsWith(".blade.php") ? "phtml" : ending);
    if (listed != null) {
      return listed;
    }
    if (mayBeAPage(path, lower, ending)) {
      return DOCUMENT;
    }
    boolean inert =
        lower.endsWith("~")
            || (ending.equals("map") && SOURCE_MAP.matcher(lower).find())
            || (lower.contains(".log.") && ending.chars().allMatch(Character::isDigit))
            || lower.startsWith(".github/issue_template/")
            || BUILD_WRAPPERS.contains(RepoPaths.fileName(lower))
            || LOCK_FILES.contains(RepoPaths.fileName(lower))
            || isProse(lower, ending)
            || isTranslation(lower, ending);
    return inert ? INERT : TEXT;
  }

  /** Notes such as README.md are named in capitals. */
  private static boolean mayBeAPage(String path, String lower, String ending) {
    if (!ending.equals("md") && !ending.equals("markdown")) {
      return false;
    }
    String stem = RepoPaths.fileName(path).replaceFirst("\\..*", "");
    return stem.chars().anyMatch(Character::isLowerCase)
        && !PROSE_NAMES.contains(stem.toLowerCase(Locale.ROOT))
        && !lower.startsWith(".")
        && !liesIn(lower, TEMPLATE_FOLDERS);
  }

  private static boolean isProse(String path, String ending) {
    boolean plain = ending.isEmpty() || ending.equals("txt");
    String stem = RepoPaths.fileName(path).replace(".txt", "");
    boolean prose =
        PROSE.contains(ending)
            || (plain && PROSE_NAMES.contains(stem))
            || (ending.equals("txt") && liesIn(path, PROSE_FOLDERS));
    return prose && !liesIn(path, TEMPLATE_FOLDERS);
  }

  private static boolean isTranslation(String path, String ending) {
    String name = RepoPaths.fileName(path);
    return (TRANSLATABLE.contains(ending)
            && liesIn(path, TRANSLATION_FOLDERS)
            && LOCALE.matcher(path).find())
        || (ending.equals("properties") && name.startsWith("messages"))
        || name.equals("strings.xml");
  }

  private static boolean liesIn(String path, Set<String> folders) {
    return List.of(RepoPaths.parent(path).split("/")).stream().anyMatch(folders::contains);
  }

  private static void add(Role role, String language, String endings) {
    var kind = new FileKind(role, language);
    words(endings).forEach(ending -> BY_ENDING.put(ending, kind));
  }

  private static Set<String> words(String words) {
    return Set.of(words.split(" "));
  }
}
