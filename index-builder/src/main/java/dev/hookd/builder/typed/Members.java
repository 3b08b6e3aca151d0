package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.Types.Shape;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks a name up in a namespace or type, in what the type inherits, and among its extensions. */
public final class Members {
  private final Program program;

  Members(Program program) {
    this.program = program;
  }

  /** What {@code receiver.name} may mean. */
  public Lookup find(Type receiver, Node from, String name, Wanted wanted) {
    var lookup = new Lookup(program, from, name, wanted);
    if (program.dialect.searchInstead(receiver, lookup)) {
      return lookup;
    }
    search(receiver, lookup);
    if (!(receiver instanceof Namespace) && wanted != Wanted.TYPE) {
      searchBeyond(receiver, lookup, true);
      if (lookup.isEmpty() && program.has(Rule.DYNAMIC) && lookup.gap() == Gap.NONE) {
        lookup.gap(Gap.UNKNOWN);
      }
    }
    return lookup;
  }

  /** Offers a receiver's own and inherited members. */
  public void search(Type receiver, Lookup lookup) {
    if (receiver instanceof Namespace namespace) {
      searchNamespace(namespace.path(), lookup);
      lookup.gap(lookup.isEmpty() ? Gap.LIBRARY : Gap.NONE);
    } else if (receiver instanceof Shape shape && shape.names().contains(lookup.name)) {
      lookup.answer(shape.element(shape.names().indexOf(lookup.name)));
    } else {
      searchAncestors(receiver, lookup);
      Decl type = receiver instanceof Static name ? Types.declOf(name.type()) : null;
      Type companion = type == null || lookup.isDone() ? null : program.dialect.companion(type);
      if (companion != null && lookup.wanted != Wanted.TYPE) {
        searchAncestors(companion, lookup);
      }
    }
  }

  /** As for a receiver that is written, but one that is unknown hides only what it could have. */
  void searchImplicit(Type receiver, Lookup lookup) {
    if (lookup.wanted == Wanted.EXTENSION) {
      var inner = new Lookup(program, lookup.from, lookup.name, Wanted.EXTENSION);
      search(receiver, inner);
      inner
          .tiers()
          .forEach(tier -> lookup.add(tier.stream().filter(Members::hasReceiver).toList()));
      return;
    }
    if (!receiver.equals(Type.UNKNOWN)) {
      search(receiver, lookup);
    } else if (program.project.isPublished(Keys.members(lookup.name))) {
      lookup.gap(Gap.UNKNOWN);
    } else {
      lookup.gap(Gap.LIBRARY_OF_OWN);
    }
    if (Types.isVague(receiver) && lookup.wanted != Wanted.TYPE) {
      lookup.vagueReceiver = receiver;
    } else if (lookup.wanted != Wanted.TYPE) {
      searchBeyond(receiver, lookup, false);
    }
    if (lookup.wanted == Wanted.CALLABLE) {
      lookup.pass(receiver);
    }
  }

  private static boolean hasReceiver(Member extension) {
    return extension.decl().parameters().get(0).has(Flag.RECEIVER);
  }

  void searchNamespace(String path, Lookup lookup) {
    List<Decl> found = inNamespace(path, lookup);
    lookup.offer(found);
    boolean namesNamespace = lookup.wanted == Wanted.TYPE || lookup.wanted == Wanted.VALUE;
    if (lookup.isEmpty() && namesNamespace && !program.has(Rule.OWN_IMPORTS)) {
      String inner = Keys.join(path, lookup.name);
      if (program.symbols.isNamespace(inner)) {
        lookup.answer(new Namespace(inner));
      }
    }
  }

  /** Of namesakes that are no functions, only the nearest. */
  public List<Decl> inNamespace(String path, Lookup lookup) {
    List<Decl> all = program.symbols.visible(keyIn(path, lookup), lookup.from.file());
    if (all.isEmpty()) {
      return all;
    }
    List<Decl> wanted = program.dialect.narrow(lookup.wantedOf(all), lookup);
    if (wanted.size() < 2) {
      return wanted.isEmpty() ? wanted : List.of(program.symbols.canonical(wanted.get(0)));
    }
    int nearest =
        wanted.stream()
            .filter(decl -> !Member.isFunction(decl))
            .mapToInt(decl -> distance(lookup.from, decl))
            .min()
            .orElse(0);
    return wanted.stream()
        .filter(decl -> Member.isFunction(decl) || distance(lookup.from, decl) == nearest)
        .map(program.symbols::canonical)
        .distinct()
        .toList();
  }

  /**
   * Tells which namespaces may have a type or an extension of the name. Where many are imported
   * into every file, a look into each would be stored as a read for every name in every file.
   */
  public Predicate<String> namespacesToSearch(Lookup lookup) {
    Set<String> declared = program.symbols.keysOfTypesAndExtensions(lookup.name);
    return path -> {
      String key = keyIn(path, lookup);
      return declared.contains(key) || !program.symbols.inStubs(key).isEmpty();
    };
  }

  private static String keyIn(String path, Lookup lookup) {
    return lookup.wanted == Wanted.EXTENSION
        ? Keys.extensionsIn(path, lookup.name)
        : Keys.join(path, lookup.name);
  }

  int distance(Node from, Decl decl) {
    return decl.file().isLibrary()
        ? Dialect.OUT_OF_SIGHT - 1
        : program.dialect.distance(from.file(), decl);
  }

  void searchBeyond(Type receiver, Lookup lookup, boolean isWritten) {
    boolean isOpen = lookup.wanted == Wanted.CALLABLE || lookup.isEmpty();
    if (isOpen && program.symbols.isKnown(Keys.extensions(lookup.name))) {
      for (List<Member> tier :
          program.names.find(lookup.from, lookup.name, Wanted.EXTENSION).tiers()) {
        List<Member> suited =
            tier.stream().filter(each -> !lookup.refusesAsValue(each.decl())).toList();
        lookup.add(extending(receiver, suited, lookup.from, isWritten));
      }
      if (isWritten && lookup.isEmpty() && mayBeLostExtension(lookup)) {
        lookup.gap(Gap.UNKNOWN);
      }
    }
    if (isOpen) {
      program.dialect.searchMembers(receiver, lookup);
    }
  }

  private boolean mayBeLostExtension(Lookup lookup) {
    return program.project.isPublished(Keys.extensions(lookup.name))
        && program.lost.mayBring(lookup.from, lookup.name);
  }

  private List<Member> extending(Type receiver, List<Member> tier, Node from, boolean isWritten) {
    Decl type = receiver instanceof Static name ? Types.declOf(name.type()) : null;
    Type value =
        type == null
            ? receiver
            : isReference(from) ? Types.instance(receiver) : program.dialect.companion(type);
    if (value == null || value instanceof Static) {
      return List.of();
    }
    return tier.stream()
        .filter(each -> isWritten || hasReceiver(each))
        .map(each -> new Member(each.decl(), each.substitution(), value, true))
        .filter(each -> program.overloads.receiverFit(each) != Fit.NO)
        .toList();
  }

  private void searchAncestors(Type receiver, Lookup lookup) {
    Type instance = Types.instance(receiver);
    // A type's own nested types are known before its supertypes are.
    if (lookup.wanted == Wanted.TYPE && instance instanceof Named named) {
      lookup.add(on(receiver, named, lookup));
      if (!lookup.isEmpty()) {
        return;
      }
    }
    boolean skipsInterfaces =
        program.has(Rule.BARE_INTERFACES)
            && Types.isOwn(instance)
            && !Types.isKind(instance, DeclKind.INTERFACE);
    var found = new Inherited(program);
    for (Type ancestor : program.hierarchy.ancestors(instance)) {
      boolean isInterface = Types.isKind(ancestor, DeclKind.INTERFACE);
      if (skipsInterfaces && isInterface) {
        lookup.gap(found.isEmpty() && !Types.isOwn(ancestor) ? Gap.LIBRARY_OF_OWN : Gap.NONE);
        continue;
      }
      // A stub's class leaves it to its interfaces to list its members.
      skipsInterfaces &= Types.isOwn(ancestor) || !Types.isKind(ancestor, DeclKind.CLASS);
      found.add(on(receiver, ancestor, lookup), isInterface);
      if (found.hidesTheRest(lookup) && !reexports(ancestor, lookup.name)) {
        break;
      }
      noteGap(ancestor, found.isEmpty(), lookup);
    }
    found.tiers().forEach(lookup::add);
    if (found.isEmpty()
        && lookup.gap() == Gap.LIBRARY_OF_OWN
        && (mayHaveLost(instance, lookup.name) || mayHaveUnwrittenBase(instance, lookup))) {
      lookup.gap(Gap.UNKNOWN);
    }
  }

  /** The part of a class that is generated from its markup can name a base of the repository's. */
  private boolean mayHaveUnwrittenBase(Type instance, Lookup lookup) {
    Decl type = Types.declOf(instance);
    return lookup.wanted == Wanted.CALLABLE
        && type != null
        && Mark.OPEN.isOn(type)
        && Stream.of("xaml", "axaml", "razor")
            .anyMatch(it -> type.file().path().endsWith("." + it + ".cs"))
        && program.symbols.partsOf(type).stream().allMatch(part -> part.supertypes().isEmpty())
        && program.project.isPublished(Keys.members(lookup.name));
  }

  /** Whether a syntax error may have put a member of this name outside its type. */
  private boolean mayHaveLost(Type type, String name) {
    return program.hierarchy.ancestors(type).stream()
        .map(Types::declOf)
        .filter(each -> each != null && Mark.BROKEN.isOn(each.file().module()))
        .anyMatch(
            each ->
                program.symbols.published(Keys.functions(name)).stream()
                    .anyMatch(
                        it ->
                            it.file() == each.file()
                                && !isMemberOfType(it)
                                && !Mark.FLUSH.isOn(it)));
  }

  private static boolean isMemberOfType(Decl decl) {
    Decl owner = decl.owner();
    return owner != null && owner.kind().isType();
  }

  /**
   * Whether a class brings its bases' members of a name in among its own, by an unlisted import.
   */
  private static boolean reexports(Type type, String name) {
    return type instanceof Named named
        && named.decl().members(name).stream().anyMatch(it -> it.kind() == DeclKind.IMPORT);
  }

  private void noteGap(Type ancestor, boolean isFirst, Lookup lookup) {
    if (ancestor.equals(Type.UNKNOWN)) {
      lookup.gap(isFirst ? Gap.UNKNOWN : Gap.LIBRARY_OF_OWN);
    } else if (ancestor instanceof Named named && Types.isOwn(named)) {
      lookup.gap(program.dialect.hasUnseenMembers(named.decl()) ? Gap.LIBRARY_OF_OWN : Gap.NONE);
    } else if (!ancestor.equals(program.dialect.root()) && !(ancestor instanceof Variable)) {
      lookup.gapIn(ancestor);
    }
  }

  private List<Member> on(Type receiver, Type ancestor, Lookup lookup) {
    List<Decl> declared = declaredIn(ancestor, lookup.name);
    if (declared.isEmpty()) {
      return List.of();
    }
    var substitution = ancestor instanceof Named named ? Substitution.of(named) : Substitution.NONE;
    return declared.stream()
        .filter(decl -> isOnSide(decl, receiver, lookup.from) && lookup.wants(decl))
        .map(program.symbols::canonical)
        .distinct()
        .map(decl -> new Member(decl, substitution, receiver, false))
        .toList();
  }

  private boolean isOnSide(Decl member, Type receiver, Node from) {
    return !program.has(Rule.STATIC_SIDE)
        || Member.isType(member)
        || member.kind() == DeclKind.CONSTANT
        || member.has(Flag.STATIC) == (receiver instanceof Static)
        || (receiver instanceof Static type && isObject(type.type()))
        || isReference(from);
  }

  private static boolean isObject(Type type) {
    return type instanceof Named named && Mark.OBJECT.isOn(named.decl());
  }

  private static boolean isReference(Node name) {
    Node parent = Nodes.has(name, Nodes.QUALIFIED) ? name.parent() : null;
    return parent != null && parent.is(Form.REFERENCE);
  }

  /** The members of a name that a type declares itself, in any of its parts and extensions. */
  public List<Decl> declaredIn(Type type, String name) {
    Decl decl = Types.declOf(type);
    List<Decl> own = decl == null ? List.of() : decl.members(name);
    if (!own.isEmpty()) {
      own = own.stream().filter(member -> member.kind() != DeclKind.TYPE_PARAMETER).toList();
    }
    if (!program.has(Rule.TYPE_EXTENSIONS) && (decl == null || !Mark.OPEN.isOn(decl))) {
      return own;
    }
    String key = Keys.added(Types.nameOf(type), name);
    var all = new ArrayList<>(own);
    for (List<Decl> added : List.of(program.symbols.published(key), program.symbols.inStubs(key))) {
      for (Decl member : added) {
        Decl owner = member.owner();
        if (owner != null && owner != decl && Hierarchy.isSame(program.types.self(owner), type)) {
          all.add(member);
        }
      }
    }
    return all;
  }

  /** Whether code at a node may name a member that is private or protected. */
  public boolean isInReach(Decl member, Node from) {
    Decl owner = member.owner();
    boolean isPrivate = Mark.PRIVATE.isOn(member);
    if ((!isPrivate && !Mark.PROTECTED.isOn(member)) || owner == null || !owner.kind().isType()) {
      return true;
    }
    for (Decl scope = from.scope(); scope != null; scope = Scopes.outside(scope)) {
      if (scope == owner || (scope.kind().isType() && admits(owner, member, scope, from))) {
        return true;
      }
    }
    return false;
  }

  private boolean admits(Decl owner, Decl member, Decl around, Node from) {
    Type home = program.types.self(owner);
    Type here = program.types.self(around);
    if (Mark.PRIVATE.isOn(member)) {
      return Hierarchy.isSame(here, home) || (Mark.OBJECT.isOn(owner) && owner.owner() == around);
    }
    // A supertype's name is looked up before the supertypes are known.
    if (from.enclosing() == around) {
      return true;
    }
    boolean needsInstance = !member.has(Flag.STATIC) && Member.extendedBy(member) == null;
    Node receiver = (from.is(Form.NAME) && needsInstance) ? Nodes.receiver(from) : null;
    boolean isOnOther = receiver != null && !receiver.is(Form.SUPER) && !program.has(Rule.DYNAMIC);
    Type other = (receiver != null && isOnOther) ? program.typer.of(receiver) : here;
    return mayExtend(here, home) && (other instanceof Static || mayExtend(other, here));
  }

  private boolean mayExtend(Type lower, Type upper) {
    return program.hierarchy.ancestors(lower).stream()
        .anyMatch(each -> each.equals(Type.UNKNOWN) || Hierarchy.isSame(each, upper));
  }
}
