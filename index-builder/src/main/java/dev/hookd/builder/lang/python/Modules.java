package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.UNKNOWN;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.Foreign;
import dev.hookd.builder.lang.python.Types.PyModule;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.Keys;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.model.Fault;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the module that an import names. A source file comes before its stub file. */
final class Modules {
  private static final List<String> ENDINGS =
      List.of("/__init__.py", ".py", "/__init__.pyi", ".pyi");

  private record Export(String module, String name) {}

  private record Request(String folder, int dots, String name) {}

  private final Project project;
  private final Stubs stubs;
  private final SourceRoots roots;
  private final Dependencies dependencies;
  private final Memo<Request, Type> found;
  private final Memo<Export, Boolean> defined;

  Modules(Project project, Stubs stubs) {
    this.project = project;
    this.stubs = stubs;
    roots = new SourceRoots(project);
    dependencies = new Dependencies(project);
    found = project.memo(UNKNOWN, this::find);
    defined = project.memo(false, this::isDefined);
  }

  /** A module, a library's name, or an unresolved one. */
  Type named(Node modulePath, String dottedName) {
    FileFacts importer = modulePath.file();
    if (importer.isLibrary()) {
      return stubs.module(dottedName);
    }
    String folder = RepoPaths.parent(importer.path());
    boolean namesItself =
        modulePath.value() == 0
            && importer.path().equals(RepoPaths.join(folder, dottedName + ".py"));
    // A redis.py that imports redis is part of a namespace package, and means the library.
    if (namesItself) {
      return stubs.module(dottedName);
    }
    Type module = found.get(new Request(folder, modulePath.value(), dottedName));
    return module instanceof Foreign && mayPutOnPath(importer, dottedName)
        ? new Unresolved("")
        : module;
  }

  /** The module that a string at a node names. */
  Type absolute(Node at, String dottedName) {
    return found.get(new Request(RepoPaths.parent(at.file().path()), 0, dottedName));
  }

  /**
   * A member of a module that the repository does not resolve. If no manifest asks for that module
   * and the repository has something of the name, a path that is not understood may lead there.
   */
  Type memberOf(Foreign library, String name, int steps) {
    boolean mayBeOurs =
        library.steps() == 0
            && !dependencies.provide(library.name())
            && (!project.filesNamed(name + ".py").isEmpty()
                || defined.get(new Export(Views.simpleName(library.name()), name)));
    return mayBeOurs ? new Unresolved(name) : stubs.undeclared(library.name(), name, steps);
  }

  /** Variables have common names, so one counts only in a module that is named as the import's. */
  private boolean isDefined(Export wanted) {
    return project.published(Keys.global(wanted.name)).stream()
        .anyMatch(
            each ->
                Meaning.isCallable(each)
                    || (!each.is(PyOp.IMPORT)
                        && StarImports.lastNameOf(each).equals(wanted.module)));
  }

  /** A file that imports {@code sys} can put even a package's own folder on the import path. */
  private boolean mayPutOnPath(FileFacts importer, String dottedName) {
    String top = StandardLibrary.topName(dottedName);
    return !importer.module().members("sys").isEmpty()
        && !StandardLibrary.hasModule(top)
        && !project.filesNamed(top + ".py").isEmpty();
  }

  @Nullable PyModule submodule(PyModule parent, String name) {
    var stems = new ArrayList<String>(parent.stems().size());
    parent.stems().forEach(stem -> stems.add(RepoPaths.join(stem, name)));
    return at(parent.name() + "." + name, stems);
  }

  /** The same declaration in the stub file of a source file, or the other way round. */
  List<Decl> twinsOf(Decl decl) {
    Decl owner = decl.owner();
    if (owner == null) {
      String path = decl.file().path();
      FileFacts twin =
          decl.file().isLibrary()
              ? null
              : project.file(isStub(decl) ? path.substring(0, path.length() - 1) : path + "i");
      return twin == null ? List.of() : List.of(twin.module());
    }
    List<Decl> owners = twinsOf(owner);
    return owners.isEmpty() ? owners : owners.get(0).members(decl.name());
  }

  static boolean isStub(Decl decl) {
    return decl.file().path().endsWith(".pyi");
  }

  private Type find(Request request) {
    String[] parts = request.name().isEmpty() ? new String[0] : request.name().split("\\.");
    if (request.dots() > 0) {
      String folder = RepoPaths.resolve(request.folder(), "../".repeat(request.dots() - 1));
      PyModule module = folder == null ? null : descend(packageAt(folder), parts, 0);
      return module != null
          ? module
          : new Unresolved("", folder == null ? null : Fault.MISSING_IMPORT);
    }
    if (parts.length == 0) {
      return new Unresolved("");
    }
    List<String> stems =
        roots.rootsFor(request.folder(), parts[0]).stream()
            .map(root -> RepoPaths.join(root, parts[0]))
            .toList();
    PyModule module = descend(at(parts[0], stems), parts, 1);
    if (module != null) {
      return isContested(request, module, stems) ? new Unresolved("") : module;
    }
    PyModule top = at(parts[0], stems);
    if (top != null
        && top.file() != null
        && !dependencies.provide(parts[0])
        && !Stubs.isStubbed(request.name())) {
      // A package that sets its own path is shared with other distributions.
      return new Unresolved(
          "", top.file().module().members("__path__").isEmpty() ? Fault.MISSING_IMPORT : null);
    }
    Type library = stubs.module(request.name());
    return library instanceof Foreign && roots.isWithinReach(request.folder(), parts[0])
        ? new Unresolved("")
        : library;
  }

  /** Whether several other projects have the module, so that only an installation could tell. */
  private boolean isContested(Request request, PyModule module, List<String> stems) {
    FileFacts chosen = module.file();
    if (chosen == null || stems.size() < 2) {
      return false;
    }
    String top = StandardLibrary.topName(request.name());
    String below = request.name().substring(top.length()).replace('.', '/');
    List<String> holders = stems.stream().filter(stem -> hasOwnModule(stem + below)).toList();
    return holders.size() > 1 && !roots.isAbove(request.folder(), RepoPaths.parent(holders.get(0)));
  }

  /** A package that sets its own path is only a part of one. */
  private boolean hasOwnModule(String stem) {
    FileFacts file = project.file(stem + "/__init__.py");
    return file == null
        ? project.exists(stem + ".py")
        : file.module().members("__path__").isEmpty();
  }

  private @Nullable PyModule descend(@Nullable PyModule top, String[] parts, int from) {
    PyModule module = top;
    for (int i = from; module != null && i < parts.length; i++) {
      module = submodule(module, parts[i]);
    }
    return module;
  }

  private PyModule packageAt(String folder) {
    FileFacts file = project.file(RepoPaths.join(folder, "__init__.py"));
    return new PyModule(
        "",
        List.of(folder),
        file != null ? file : project.file(RepoPaths.join(folder, "__init__.pyi")));
  }

  /** Packages of one name in several roots are merged, as {@code pkgutil.extend_path} does. */
  private @Nullable PyModule at(String name, List<String> stems) {
    FileFacts file = null;
    var folders = new ArrayList<String>(1);
    for (String stem : stems) {
      boolean lackedFile = file == null;
      for (int i = 0; file == null && i < ENDINGS.size(); i++) {
        file = project.file(stem + ENDINGS.get(i));
      }
      if (project.isFolder(stem)) {
        // A regular package comes before plain folders of its name, wherever they are on the path.
        folders.add((lackedFile && file != null) ? 0 : folders.size(), stem);
      }
    }
    return file == null && folders.isEmpty()
        ? null
        : new PyModule(name, List.copyOf(folders), file);
  }
}
