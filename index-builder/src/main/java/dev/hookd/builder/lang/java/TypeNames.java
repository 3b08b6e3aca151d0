package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Jdk;
import dev.hookd.builder.platform.jvm.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Resolves the names of types (JLS 6.5.5), leaving out their arguments. */
final class TypeNames {
  private record NameIn(Decl scope, String name) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NameIn that && scope == that.scope && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return 31 * scope.hashCode() + name.hashCode();
    }
  }

  private final ClassPath classPath;
  private final Memo<NameIn, Optional<Type>> visible;
  private final Memo<NameIn, Type> qualified;
  private final Memo<Decl, List<Type>> parents;

  TypeNames(Project project, ClassPath classPath) {
    this.classPath = classPath;
    visible = project.fileMemo(Optional.empty(), key -> Optional.ofNullable(search(key)));
    qualified = project.fileMemo(Type.UNKNOWN, this::findQualified);
    parents = project.memo(List.of(), this::findParents);
  }

  /** What a type node names, absent if it is found nowhere. */
  Type resolve(Node node) {
    if (node.is(JavaOp.BINARY_TYPE)) {
      return classPath.platformType(node.name());
    }
    if (!node.is(JavaOp.TYPE) && !node.is(JavaOp.MEMBER_TYPE)) {
      return Type.UNKNOWN;
    }
    Type type = typeOrPackage(node);
    if (!(type instanceof PackageName)) {
      return type;
    }
    return node.is(JavaOp.TYPE) ? undeclared(node) : new Absent(node.name(), List.of(), true);
  }

  /** The type that a simple name means at a node, or else the package. */
  Type simple(Node at) {
    Type found = find(at);
    if (found != null) {
      return found;
    }
    return isCapitalized(at.name()) ? undeclared(at) : new PackageName(at.name());
  }

  /** The type or package that follows a type or package. */
  Type select(Type qualifier, Node at) {
    if (qualifier instanceof PackageName prefix) {
      Type found = classPath.find(at.file(), prefix.name(), at.name());
      if (found != null) {
        return found;
      }
      return isCapitalized(at.name())
          ? classPath.absent(prefix.name(), at.name())
          : new PackageName(prefix.name() + "." + at.name());
    }
    return memberOrAbsent(qualifier, at.name());
  }

  /** The class that a static import takes members from. */
  Type importedFrom(Decl anImport) {
    return qualified.get(new NameIn(anImport.file().module(), qualifierOf(anImport)));
  }

  /** The type that a single import brings in, if it is of a type. */
  @Nullable Type importedBy(Decl anImport) {
    if (!anImport.has(Flag.STATIC)) {
      String name = qualifierOf(anImport) + "." + anImport.name();
      return qualified.get(new NameIn(anImport.file().module(), name));
    }
    Type owner = importedFrom(anImport);
    if (owner instanceof Named named) {
      return memberType(named.decl(), anImport.name());
    }
    return isTypeLike(anImport.name()) ? memberOrAbsent(owner, anImport.name()) : null;
  }

  /** A member type, declared or inherited. */
  @Nullable Type memberType(Decl type, String name) {
    Type own = declaredIn(type, name);
    return own != null ? own : inherited(type, name, new ArrayList<>());
  }

  /** Whether a name is spelt as a class's and not as a constant's. */
  static boolean isTypeLike(String name) {
    return isCapitalized(name) && !name.equals(name.toUpperCase(Locale.ROOT));
  }

  private static boolean isCapitalized(String name) {
    return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
  }

  private Type typeOrPackage(Node node) {
    if (node.is(JavaOp.MEMBER_TYPE)) {
      return select(typeOrPackage(node.child(0)), node);
    }
    return node.is(JavaOp.TYPE) ? simple(node) : Type.UNKNOWN;
  }

  private @Nullable Type find(Node at) {
    String name = at.name();
    Decl scope = at.scope();
    // A class's members are not in scope in its own header.
    boolean inHeader = scope.kind().isType() && isInHeader(at, scope);
    for (; scope != null; scope = Scopes.outside(scope)) {
      Type found = local(scope, at);
      if (found == null && scope.kind().isContainer() && !inHeader) {
        found = visible.get(new NameIn(scope, name)).orElse(null);
      }
      if (found != null) {
        return found;
      }
      inHeader = false;
    }
    return null;
  }

  private static boolean isInHeader(Node at, Decl type) {
    return at.enclosing() == type && holds(type.supertypes(), at);
  }

  private static boolean holds(List<Node> types, Node part) {
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i) == part || holds(types.get(i).children(), part)) {
        return true;
      }
    }
    return false;
  }

  /** A type parameter, or a local class: facts hold no blocks, so the last one declared so far. */
  private static @Nullable Type local(Decl scope, Node at) {
    List<Decl> members = scope.members(at.name());
    Type found = null;
    for (int i = 0, count = members.size(); i < count; i++) {
      Decl member = members.get(i);
      if (member.kind() == DeclKind.TYPE_PARAMETER) {
        return new Variable(member);
      }
      if (member.kind().isType() && Modifier.LOCAL.isOn(member) && member.isBefore(at)) {
        found = new Named(member);
      }
    }
    return found;
  }

  private @Nullable Type search(NameIn key) {
    return key.scope().kind().isType()
        ? memberType(key.scope(), key.name())
        : inFile(key.scope(), key.name());
  }

  private @Nullable Type inFile(Decl module, String name) {
    Type own = declaredIn(module, name);
    if (own != null) {
      return own;
    }
    for (Decl member : module.members(name)) {
      Type imported = member.kind() == DeclKind.IMPORT ? importedBy(member) : null;
      if (imported != null) {
        return imported;
      }
    }
    FileFacts file = module.file();
    Type inPackage = file.isLibrary() ? null : classPath.find(file, module.name(), name);
    if (inPackage != null && classPath.isAtHand(file, inPackage)) {
      return inPackage;
    }
    List<Type> found = onDemand(module, name);
    if (inPackage != null) {
      found.add(0, inPackage);
    }
    for (int i = 0; found.size() > 1 && i < found.size(); i++) {
      if (classPath.maySee(file, found.get(i))) {
        return found.get(i);
      }
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private List<Type> onDemand(Decl module, String name) {
    var found = new ArrayList<Type>();
    List<Decl> imports = module.members("*");
    for (Decl each : imports) {
      if (each.is(JavaOp.IMPORT)) {
        boolean isOfClass = each.has(Flag.STATIC) || endsWithClass(qualifierOf(each));
        addIfAccessible(
            isOfClass
                ? memberOf(importedFrom(each), name)
                : classPath.find(module.file(), qualifierOf(each), name),
            module,
            found);
      }
    }
    addIfAccessible(classPath.find(module.file(), "java.lang", name), module, found);
    for (Decl each : imports) {
      if (each.is(JavaOp.MODULE_IMPORT) && found.isEmpty()) {
        for (String exported : Jdk.exportsOf(qualifierOf(each))) {
          addIfAccessible(classPath.find(module.file(), exported, name), module, found);
        }
      }
    }
    return found;
  }

  private static void addIfAccessible(@Nullable Type type, Decl module, List<Type> found) {
    boolean isHidden =
        type instanceof Named named
            && !Modifier.PUBLIC.isOn(named.decl())
            && !JavaTypes.packageOf(named.decl()).equals(module.name());
    if (type != null && !isHidden) {
      found.add(type);
    }
  }

  /**
   * A name found nowhere is a library's only if an import or a library's superclass can give it.
   */
  private Absent undeclared(Node at) {
    boolean isLibrary = false;
    for (Decl each : at.file().module().members("*")) {
      String source = qualifierOf(each);
      isLibrary |=
          each.is(JavaOp.IMPORT)
              && !each.has(Flag.STATIC)
              && !Jdk.hasPackage(source)
              && classPath.absent(source, at.name()).isLibrary();
    }
    // Generators name what they make after its source, and put it in the same package.
    boolean looksGenerated = at.name().indexOf('_') >= 0 || at.name().endsWith("Kt");
    return new Absent(at.name(), List.of(), isLibrary && !looksGenerated);
  }

  private Type findQualified(NameIn key) {
    int dot = key.name().lastIndexOf('.');
    String qualifier = key.name().substring(0, Math.max(0, dot));
    String name = key.name().substring(dot + 1);
    FileFacts file = key.scope().file();
    if (qualifier.equals(key.scope().name())) {
      Type own = declaredIn(key.scope(), name);
      if (own != null) {
        return own;
      }
    }
    Type found = classPath.find(file, qualifier, name);
    if (found != null) {
      return found;
    }
    return endsWithClass(qualifier)
        ? memberOrAbsent(qualified.get(new NameIn(key.scope(), qualifier)), name)
        : classPath.absent(qualifier, name);
  }

  private static boolean endsWithClass(String dottedName) {
    return isCapitalized(dottedName.substring(dottedName.lastIndexOf('.') + 1));
  }

  private @Nullable Type memberOf(Type owner, String name) {
    return owner instanceof Named named ? memberType(named.decl(), name) : null;
  }

  private Type memberOrAbsent(Type owner, String name) {
    Type found = memberOf(owner, name);
    if (found != null) {
      return found;
    }
    boolean isLibrary =
        owner instanceof Named named
            ? named.decl().file().isLibrary()
            : owner instanceof Absent absent && absent.isLibrary();
    var namesakes = new ArrayList<Decl>(0);
    for (Decl outer : owner instanceof Absent absent ? absent.namesakes() : List.<Decl>of()) {
      if (memberType(outer, name) instanceof Named inner) {
        namesakes.add(inner.decl());
      }
    }
    return new Absent(name, List.of(), isLibrary, namesakes);
  }

  private @Nullable Type declaredIn(Decl scope, String name) {
    for (Decl member : scope.members(name)) {
      if (member.kind().isType() && !Modifier.LOCAL.isOn(member)) {
        Node link = Modifier.LINK.isOn(member) ? member.type() : null;
        return link == null ? new Named(member) : resolve(link);
      }
    }
    return null;
  }

  private @Nullable Type inherited(Decl type, String name, List<Decl> seen) {
    for (Type parent : parents.get(type)) {
      if (parent instanceof Named named && !seen.contains(named.decl())) {
        seen.add(named.decl());
        Type found = declaredIn(named.decl(), name);
        if (found == null) {
          found = inherited(named.decl(), name, seen);
        }
        if (found != null
            && !(found instanceof Named member && Modifier.PRIVATE.isOn(member.decl()))) {
          return found;
        }
      }
    }
    return null;
  }

  private List<Type> findParents(Decl type) {
    return type.supertypes().stream().map(this::resolve).toList();
  }

  private static String qualifierOf(Decl anImport) {
    return Objects.requireNonNull(anImport.type()).name();
  }

  /** A name that is neither a variable's nor a type's. */
  record PackageName(String name) implements Type {}
}
