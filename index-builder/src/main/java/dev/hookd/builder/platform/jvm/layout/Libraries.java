package dev.hookd.builder.platform.jvm.layout;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.platform.jvm.PackageKeys;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the import of a library's class from one of ours that has moved or is generated. */
public final class Libraries {
  public static final String CATALOG = "libs.versions.toml";
  public static final String SBT = "build.sbt";

  private static final Set<String> PLATFORMS =
      Set.of("java javax jakarta jdk sun w3c xml kotlin kotlinx android androidx scala".split(" "));

  private static final Set<String> DOMAINS = Set.of("com org net io dev de edu me".split(" "));
  private static final List<String> MANIFESTS =
      List.of(MavenModules.MANIFEST, "build.gradle", "build.gradle.kts", CATALOG, SBT);

  private record Import(String packageName, String name) {}

  private final Project project;
  private final Memo<Import, Boolean> ours;
  private final Memo<String, Boolean> undeclared;

  public Libraries(Project project) {
    this.project = project;
    ours = project.memo(false, this::isOurs);
    undeclared = project.memo(false, this::hasNoManifest);
  }

  /** Whether a class that is not where an import says may be the repository's all the same. */
  public boolean mayBeOurs(String packageName, String name) {
    return ours.get(new Import(packageName, name));
  }

  /** The repository's files of a class's name. */
  public List<String> filesOf(String type) {
    return Stream.of(".java", ".kt").flatMap(it -> project.filesNamed(type + it).stream()).toList();
  }

  /**
   * Whether nothing says that the package with these parts is a library's: it is no platform's, and
   * there is no manifest. It may be what one of the repository's was once called.
   */
  public boolean isUnexplained(List<String> parts) {
    String maker = makerOf(parts);
    // Only a library carries its version in its name, as okhttp3 does.
    return !PLATFORMS.contains(maker)
        && !parts.get(0).matches(".*\\d")
        && MANIFESTS.stream().allMatch(name -> project.filesNamed(name).isEmpty());
  }

  private static String makerOf(List<String> parts) {
    return parts.get(isDomain(parts.get(0)) && parts.size() > 1 ? 1 : 0);
  }

  /** Whether a package is only the start of a reversed domain name, as {@code com}. */
  public static boolean isDomain(String packageName) {
    return DOMAINS.contains(packageName);
  }

  /** Whether a package's last name says that a build writes it, with fields of our own types. */
  public static boolean isGenerated(String lastName) {
    return lastName.equals("databinding") || lastName.equals("generated");
  }

  private boolean isOurs(Import wanted) {
    List<String> parts = List.of(wanted.packageName.split("\\.", -1));
    boolean isBuilt = isGenerated(parts.get(parts.size() - 1)) && !PLATFORMS.contains(parts.get(0));
    return isBuilt || hasMoved(wanted, parts);
  }

  private boolean hasMoved(Import wanted, List<String> parts) {
    List<String> namesakes = filesOf(wanted.name);
    if (namesakes.isEmpty()) {
      return false;
    }
    // The file can be in its place, and too broken to declare the class.
    String folder = "/" + wanted.packageName.replace('.', '/') + "/" + wanted.name + ".";
    String tail = "/" + parts.get(parts.size() - 1) + "/" + wanted.name + ".";
    int vendor = isDomain(parts.get(0)) && parts.size() > 1 ? 1 : 0;
    String root = PackageKeys.of(String.join(".", parts.subList(0, vendor + 1)));
    return namesakes.stream().anyMatch(path -> ("/" + path).contains(folder))
        || project.isPublished(root)
        || project.isPublishedInFamily(root)
        || isUndeclared(parts)
        || ((parts.size() == 1 || namesakes.stream().anyMatch(path -> ("/" + path).contains(tail)))
            && !isDomain(parts.get(0))
            && isUnexplained(parts));
  }

  /** Whether there are manifests, and none names the maker of the package with these parts. */
  public boolean isUndeclared(List<String> parts) {
    return undeclared.get(makerOf(parts));
  }

  /** A package does not name its artifact, but nearly always its maker. */
  private boolean hasNoManifest(String vendor) {
    List<String> manifests =
        MANIFESTS.stream().flatMap(name -> project.filesNamed(name).stream()).toList();
    String stem = vendor.replaceFirst("\\d+$", "");
    return !manifests.isEmpty()
        && !PLATFORMS.contains(vendor)
        && manifests.stream()
            .map(project::manifest)
            .noneMatch(it -> it != null && it.contains(stem));
  }
}
