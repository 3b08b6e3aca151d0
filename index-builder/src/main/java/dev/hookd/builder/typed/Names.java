package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks a bare name up through the scopes around it: locals, receivers, namespaces, imports. */
public final class Names {
  private static final int FEW = 16;

  private final Program program;
  private final Memo<FileFacts, List<Decl>> globalImports;

  /** For the first of a scope's many namesakes, those that are no variables. */
  private final Memo<Decl, List<Decl>> crowdedLocals;

  Names(Program program) {
    this.program = program;
    globalImports = program.project.fileMemo(List.of(), this::findGlobalImports);
    crowdedLocals =
        program.project.fileMemo(
            List.of(),
            first -> besideVariables(Objects.requireNonNull(first.owner()).members(first.name())));
  }

  public Lookup find(Node from, String name, Wanted wanted) {
    var lookup = new Lookup(program, from, name, wanted);
    for (Decl scope = from.scope();
        areLocalsFirst(lookup) && scope != null && !lookup.isDone();
        scope = Scopes.outside(scope)) {
      lookup.offer(scope.kind().isContainer() ? List.of() : locals(scope, lookup));
    }
    boolean inNamespace = false;
    boolean hasInstance = true;
    for (Decl scope = from.scope();
        scope != null && !lookup.isDone();
        scope = Scopes.outside(scope)) {
      if (scope.kind() == DeclKind.NAMESPACE || scope.kind() == DeclKind.MODULE) {
        boolean isClosed =
            inNamespace && scope.kind() == DeclKind.MODULE && program.has(Rule.CLOSED_ROOT);
        searchNamespace(scope, isClosed, lookup);
        inNamespace = true;
      } else {
        searchCode(scope, hasInstance, lookup);
        hasInstance &=
            !(scope.kind().isType() && scope.has(Flag.STATIC) && program.has(Rule.STATIC_SIDE));
      }
      if (!lookup.isDone() && !isHeaderOf(scope, from)) {
        program.dialect.searchScope(scope, lookup);
      }
    }
    if (!lookup.isDone()) {
      searchLast(lookup);
    }
    return lookup;
  }

  /** Where lambdas bring receivers, no receiver's member hides a local. */
  private boolean areLocalsFirst(Lookup lookup) {
    return program.has(Rule.LAMBDA_RECEIVERS)
        && (lookup.wanted == Wanted.VALUE || lookup.wanted == Wanted.CALLABLE);
  }

  /** The type of {@code this} that a scope brings with it; null if it brings none. */
  public @Nullable Type receiverOf(Decl scope) {
    if (scope.kind().isType()) {
      return program.types.self(scope);
    }
    if (scope.kind() == DeclKind.LAMBDA && program.has(Rule.LAMBDA_RECEIVERS)) {
      return program.contexts.signatureFor(scope).receiver();
    }
    Decl extended = Member.extendedBy(scope);
    return extended != null && extended.has(Flag.RECEIVER) ? program.types.of(extended) : null;
  }

  /** The imports of all the members of something that are in force at a node. */
  public List<Decl> wildcardsAround(Node node) {
    var all = new ArrayList<Decl>();
    for (Decl scope = node.scope(); scope != null; scope = Scopes.outside(scope)) {
      all.addAll(importsIn(scope, "*"));
    }
    return all;
  }

  private void searchCode(Decl scope, boolean hasInstance, Lookup lookup) {
    if (scope.kind().isType()) {
      lookup.offer(typeParameters(scope, lookup));
    } else if (!areLocalsFirst(lookup)) {
      lookup.offer(locals(scope, lookup));
    }
    if (lookup.isDone()) {
      return;
    }
    searchImports(scope, lookup.name, lookup);
    // What a type extends cannot depend on what it inherits.
    if (scope.kind().isType() && isInHeaderOfType(scope, lookup)) {
      lookup.offer(lookup.isDone() ? List.of() : scope.members(lookup.name));
    } else if (!lookup.isDone() && (lookup.wanted != Wanted.TYPE || !bringsNoTypes(scope))) {
      searchReceivers(scope, hasInstance, lookup);
    }
    searchImports(scope, "*", lookup);
  }

  /** Whether it is a type's name, or part of one, right inside a type. */
  private static boolean isInHeaderOfType(Decl type, Lookup lookup) {
    if (lookup.from.enclosing() != type) {
      return false;
    }
    return lookup.wanted == Wanted.TYPE
        || Stream.concat(type.supertypes().stream(), type.annotations().stream())
            .anyMatch(it -> holds(it, lookup.from));
  }

  private static boolean holds(Node tree, Node name) {
    return tree == name || tree.children().stream().anyMatch(child -> holds(child, name));
  }

  private static boolean isHeaderOf(Decl scope, Node name) {
    return Nodes.has(name, Nodes.IN_HEADER) && name.enclosing() == scope;
  }

  /** What a lambda receives is known only once the call around it is, and brings no types. */
  private boolean bringsNoTypes(Decl scope) {
    return scope.kind() == DeclKind.LAMBDA && program.has(Rule.LAMBDA_RECEIVERS);
  }

  private void searchReceivers(Decl scope, boolean hasInstance, Lookup lookup) {
    boolean isInHeader =
        isHeaderOf(scope, lookup.from)
            || (lookup.wanted == Wanted.TYPE
                && Member.extendedBy(scope) != null
                && isReceiverOrItsBound(scope, lookup.from.enclosing()));
    if (isInHeader || (program.has(Rule.EXPLICIT_SELF) && lookup.wanted != Wanted.TYPE)) {
      return;
    }
    for (Type receiver : program.dialect.implicitReceivers(scope)) {
      boolean isAtHand = hasInstance || receiver instanceof Static || Mark.OBJECT.isOn(scope);
      if (isAtHand && !lookup.isDone()) {
        program.members.searchImplicit(receiver, lookup);
      }
    }
  }

  private static boolean isReceiverOrItsBound(Decl extension, @Nullable Decl part) {
    return part != null
        && (part == Member.extendedBy(extension) || extension.typeParameters().contains(part));
  }

  private List<Decl> typeParameters(Decl type, Lookup lookup) {
    String name = lookup.name;
    boolean isInside = type.kind() == DeclKind.EXTENSION && lookup.from.enclosing() != type;
    Decl extended = isInside ? Types.declOf(program.types.of(type)) : null;
    var found = new ArrayList<Decl>(0);
    for (Decl owner : extended == null ? List.of(type) : List.of(type, extended)) {
      owner.typeParameters().stream().filter(it -> it.name().equals(name)).forEach(found::add);
    }
    return found;
  }

  /** Its functions and types, or else the last variable that was declared before the search. */
  private List<Decl> locals(Decl scope, Lookup lookup) {
    List<Decl> all = scope.members(lookup.name);
    if (all.isEmpty() || lookup.wanted == Wanted.TYPE) {
      return all;
    }
    var found =
        new ArrayList<>(all.size() > FEW ? crowdedLocals.get(all.get(0)) : besideVariables(all));
    for (int i = all.size() - 1; i >= 0; i--) {
      if (isPlainVariable(all.get(i)) && isDeclaredFor(all.get(i), lookup)) {
        found.add(all.get(i));
        break;
      }
    }
    return found;
  }

  private static List<Decl> besideVariables(List<Decl> namesakes) {
    return namesakes.size() == 1 && isPlainVariable(namesakes.get(0))
        ? List.of()
        : namesakes.stream().filter(decl -> !isPlainVariable(decl)).toList();
  }

  private static boolean isPlainVariable(Decl decl) {
    return Member.isVariable(decl) && Member.extendedBy(decl) == null;
  }

  private boolean isDeclaredFor(Decl variable, Lookup lookup) {
    Decl owner = variable.owner();
    if (variable.kind() == DeclKind.PARAMETER && owner != null && Mark.ANY_ARITY.isOn(owner)) {
      return program.contexts.hasParameter(owner, owner.parameters().indexOf(variable));
    }
    return variable.kind() != DeclKind.LOCAL
        || Mark.ASSIGNED.isOn(variable)
        || (variable.isBefore(lookup.from) && !lookup.isInitializerOf(variable));
  }

  private void searchNamespace(Decl scope, boolean isClosed, Lookup lookup) {
    searchImports(scope, lookup.name, lookup);
    Node path = scope.type();
    if (!lookup.isDone() && !isClosed) {
      program.members.searchNamespace(path == null ? "" : path.name(), lookup);
    }
    searchImports(scope, "*", lookup);
  }

  private void searchLast(Lookup lookup) {
    var tier = new ArrayList<Decl>();
    for (String path : program.dialect.prelude()) {
      tier.addAll(program.members.inNamespace(path, lookup));
    }
    lookup.offer(tier);
    if (lookup.isEmpty() && lookup.vagueReceiver != null) {
      program.members.searchBeyond(lookup.vagueReceiver, lookup, false);
    }
    boolean namesNamespace = lookup.wanted == Wanted.TYPE || lookup.wanted == Wanted.VALUE;
    if (lookup.isEmpty() && namesNamespace && program.symbols.isNamespace(lookup.name)) {
      lookup.answer(new Namespace(lookup.name));
    } else if (lookup.isEmpty()
        && mayCall(lookup)
        && program.lost.mayBring(lookup.from, lookup.name)) {
      lookup.gap(Gap.UNKNOWN);
    } else if (lookup.isEmpty() && program.dialect.mayBePredefined(lookup)) {
      lookup.gap(Gap.LIBRARY);
    }
  }

  private boolean mayCall(Lookup lookup) {
    return lookup.wanted == Wanted.CALLABLE
        || (lookup.wanted == Wanted.VALUE && program.has(Rule.NAMES_CALL));
  }

  /** What the imports of one scope bring makes one tier. They do not see each other. */
  private void searchImports(Decl scope, String bound, Lookup lookup) {
    Decl around = lookup.from.enclosing();
    if (program.has(Rule.OWN_IMPORTS)
        || lookup.isDone()
        || (around != null && around.kind() == DeclKind.IMPORT && around.owner() == scope)) {
      return;
    }
    boolean isWildcard = bound.equals("*");
    var tier = new LinkedHashSet<Member>();
    Node taken = null;
    for (Decl each : isWildcard ? wildcardsFor(scope, lookup) : importsIn(scope, bound)) {
      Node target = each.type();
      if (target != null && lookup.sees(each)) {
        tier.addAll(isWildcard ? throughWildcard(each, lookup) : through(target, lookup));
        if (!isWildcard && lookup.wanted != Wanted.EXTENSION && isUnseen(target)) {
          taken = target;
        }
      }
    }
    if (!tier.isEmpty()) {
      lookup.add(List.copyOf(tier));
    } else if (taken != null) {
      boolean hasMoved =
          lookup.wanted == Wanted.CALLABLE
              && (program.lost.startsAsOwn(taken) || program.lost.isFromNowhere(taken));
      lookup.gap(hasMoved ? Gap.UNKNOWN : Gap.LIBRARY);
      if (lookup.wanted != Wanted.CALLABLE || !program.has(Rule.OUTER_OVERLOADS)) {
        lookup.end();
      }
    }
  }

  private boolean isUnseen(Node target) {
    return target.is(Form.NAME) && program.typer.lookUp(target, Wanted.VALUE).isEmpty();
  }

  /** An alias of a type or namespace has a type for its target; any other import has a name. */
  private List<Member> through(Node target, Lookup lookup) {
    Node qualifier = Nodes.receiver(target);
    if (target.is(Form.NAME) && qualifier != null) {
      var inner = new Lookup(program, lookup.from, target.name(), lookup.wanted);
      program.members.search(program.typer.of(qualifier), inner);
      if (inner.nameless() != null) {
        lookup.answer(inner.nameless());
      }
      return inner.tiers().stream().flatMap(List::stream).toList();
    }
    if (lookup.wanted == Wanted.TYPE || lookup.wanted == Wanted.VALUE) {
      lookup.answer(program.typer.of(target));
    }
    return List.of();
  }

  private List<Member> throughWildcard(Decl wildcard, Lookup lookup) {
    Type source = program.types.of(wildcard);
    if (source instanceof Namespace namespace) {
      List<Decl> found = program.members.inNamespace(namespace.path(), lookup);
      return found.isEmpty() ? List.of() : found.stream().map(Member::of).toList();
    }
    if (!(source instanceof Named) && !wildcard.has(Flag.STATIC)) {
      return List.of();
    }
    var inner = new Lookup(program, lookup.from, lookup.name, lookup.wanted);
    program.members.search(new Static(source), inner);
    lookup.gap(inner.gap() == Gap.NONE ? Gap.NONE : Gap.LIBRARY);
    return inner.tiers().stream().flatMap(List::stream).toList();
  }

  private List<Decl> wildcardsFor(Decl scope, Lookup lookup) {
    List<Decl> all = importsIn(scope, "*");
    if (scope.kind() != DeclKind.MODULE || globalImports.get(scope.file()).size() <= FEW) {
      return all;
    }
    Predicate<String> mayAnswer = program.members.namespacesToSearch(lookup);
    return all.stream()
        .filter(
            it -> !(program.types.of(it) instanceof Namespace one) || mayAnswer.test(one.path()))
        .toList();
  }

  private List<Decl> importsIn(Decl scope, String bound) {
    List<Decl> own = scope.members(bound);
    List<Decl> global =
        scope.kind() == DeclKind.MODULE ? globalImports.get(scope.file()) : List.of();
    if (own.isEmpty() && global.isEmpty()) {
      return own;
    }
    return Stream.concat(own.stream(), global.stream())
        .filter(
            each ->
                each.kind() == DeclKind.IMPORT
                    && each.name().equals(bound)
                    && !Mark.UNLISTED.isOn(each))
        .toList();
  }

  private List<Decl> findGlobalImports(FileFacts file) {
    return program.symbols.visible(Keys.GLOBAL_IMPORTS, file).stream()
        .filter(each -> each.file() != file && program.dialect.distance(file, each) == 0)
        .toList();
  }
}
