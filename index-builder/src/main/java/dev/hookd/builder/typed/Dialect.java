package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one language decides for itself. Every method has a default. One instance serves all threads
 * for a round of binding, so what it learns from the project it keeps in memos.
 */
public abstract class Dialect {
  /** From {@link #breakTie}: which wins turns on something that is not known. */
  public static final int UNDECIDED = Integer.MAX_VALUE;

  /** The distance of a declaration that a file cannot name. */
  public static final int OUT_OF_SIGHT = Integer.MAX_VALUE;

  protected final Program program;
  private final Set<Rule> rules = EnumSet.noneOf(Rule.class);

  protected Dialect(Program program, Rule... rules) {
    this.program = program;
    this.rules.addAll(List.of(rules));
  }

  final boolean has(Rule rule) {
    return rules.contains(rule);
  }

  // Names

  /** The resources that hold its libraries' signatures, in the language's own syntax. */
  protected List<String> stubs() {
    return List.of();
  }

  /** The namespaces that every file imports last. */
  protected List<String> prelude() {
    return List.of();
  }

  /** What other languages or compiled libraries declare under a qualified name. */
  protected List<Decl> alienDeclarations(String path) {
    return List.of();
  }

  /** Whether they have a namespace of this path. */
  protected boolean isAlienNamespace(String path) {
    return false;
  }

  /** The type that a node of another language's vocabulary stands for. */
  protected Type alienType(Node type) {
    return Type.UNKNOWN;
  }

  /** 0 within one unit of compilation. Of namesakes, the nearest counts. */
  protected int distance(FileFacts from, Decl decl) {
    return decl.has(Flag.FILE_PRIVATE) && decl.file() != from ? OUT_OF_SIGHT : 0;
  }

  /** The only files of which anything may be in sight, sorted by path; null if any may be. */
  protected @Nullable List<FileFacts> filesInSight(FileFacts from) {
    return null;
  }

  /** Offers what a scope holds beyond its own declarations, imports and implicit receivers. */
  protected void searchScope(Decl scope, Lookup lookup) {}

  /** The values and types whose members are named bare inside a scope, the nearest first. */
  protected List<Type> implicitReceivers(Decl scope) {
    Type self = program.names.receiverOf(scope);
    return self == null ? List.of() : List.of(self);
  }

  /** Whether a declaration of the right name and kind can answer a lookup. */
  protected boolean suits(Decl decl, Lookup lookup) {
    return true;
  }

  /** Chooses among what one namespace has under a name, as between a macro and a function. */
  protected List<Decl> narrow(List<Decl> namesakes, Lookup lookup) {
    return namesakes;
  }

  /** Whether a library that has no stubs may declare what a bare name means. */
  protected boolean mayBePredefined(Lookup lookup) {
    return true;
  }

  // Types

  /** The type of a {@link Form#BUILTIN}. */
  protected Type builtin(String name, List<Type> arguments) {
    return new Foreign(name, arguments);
  }

  /** The type that a class stands for, with these arguments. */
  protected Type instance(Decl type, List<Type> arguments) {
    return new Named(type, arguments);
  }

  /** The type that all others extend; null if there is none. */
  protected @Nullable Type root() {
    return null;
  }

  /** What a type extends without saying so, apart from the root. */
  protected List<Type> impliedSupertypes(Decl type) {
    return List.of();
  }

  /** The type of a {@link Form#DERIVED}, or of an operator that no function implements. */
  protected Type derive(Node node, List<Type> operands) {
    return Type.UNKNOWN;
  }

  /** What iterating over a value gives, and what a variadic parameter of this type takes. */
  protected Type element(Type collection) {
    return Types.part(collection, 0);
  }

  /** How a value suits a type where subtyping is not the rule; null where it is. */
  protected @Nullable Fit convert(Type from, Type to) {
    return null;
  }

  /** How a value suits a type that is not its supertype, as by the program's own conversions. */
  protected Fit coerce(Type from, Type to) {
    return Fit.NO;
  }

  /**
   * As {@link Conversions#fit}, for what only the argument itself shows, as that it is a literal.
   */
  protected Fit fit(Argument argument, Type to) {
    return program.conversions.fit(argument.type(), to);
  }

  /** The type that a lambda is matched against when it is passed as this one. */
  protected Type functionalPart(Type type) {
    return type;
  }

  /** Whether a type is known to be an interface, which extends no class. */
  protected boolean isInterface(Type type) {
    return Types.isKind(type, DeclKind.INTERFACE) || Types.isKind(type, DeclKind.TRAIT);
  }

  /** Whether a type takes a function of any signature. */
  protected boolean isAnyFunction(Named type) {
    return false;
  }

  /** What is built where this type is expected and none is named, as the value of an optional. */
  protected Type built(Type expected) {
    return expected;
  }

  /** What a function of this declared result must return, as an asynchronous one its payload. */
  protected Type returnedAs(Decl function, Type declared) {
    return declared;
  }

  /** The reverse: the result of a function that declares none, and whose code returns this. */
  protected Type returning(Decl function, Type returned) {
    return returned;
  }

  /** What a {@link Form#DERIVED} expects of one of its children, as a list of its elements. */
  protected Type expectedIn(Node derived, Node child) {
    return Type.UNKNOWN;
  }

  // Members

  /** The object whose members are reached through a type's name; null if it has none. */
  protected @Nullable Type companion(Decl type) {
    return null;
  }

  /** Whether a type may have members that no source shows, as generated ones. */
  protected boolean hasUnseenMembers(Decl type) {
    return Mark.BROKEN.isOn(type.file().module());
  }

  /** Searches a receiver in a way of its own, and tells whether it has. */
  protected boolean searchInstead(Type receiver, Lookup lookup) {
    return false;
  }

  /** Offers what a receiver has beyond its members and extensions, as by a naming convention. */
  protected void searchMembers(Type receiver, Lookup lookup) {}

  /** Whether a library that has no stubs may add the wanted member to any type. */
  protected boolean mayBeLibraryExtension(Lookup lookup) {
    return false;
  }

  // Calls

  public String constructorName(Decl type) {
    return type.name();
  }

  /** Whether a type that declares constructors also has an unwritten one for these arguments. */
  protected boolean hasImplicitConstructor(Decl type, List<Argument> arguments) {
    return false;
  }

  /** The method that calling a value runs; empty if there is none. */
  protected String invokeName() {
    return "";
  }

  /** The name by which an argument is given to a parameter. */
  protected String labelOf(Decl parameter) {
    return parameter.name();
  }

  /** What a call's written arguments pass to its callee's parameters. */
  protected List<Argument> arguments(Node call, List<Argument> written) {
    return written;
  }

  /** What is wrong with a call whose arguments suit its function; null if nothing is. */
  protected @Nullable Fault faultOf(Node call, Decl function) {
    return null;
  }

  /** Whether an argument that is not spread may yet stand for several, as a macro can. */
  protected boolean mayExpand(Argument argument) {
    return false;
  }

  /** Whether arguments that have found their parameters are passed as the language demands. */
  protected boolean accepts(Application application) {
    return true;
  }

  /** Whether an extension is certainly what is called, though its receiver's type is in doubt. */
  protected boolean isMeant(Application extension, Node at) {
    return false;
  }

  /**
   * Which of two types is preferred where neither converts to the other: negative for the first.
   */
  protected int preference(Type first, Type second) {
    return 0;
  }

  /** Which of two functions wins when the arguments suit both alike: negative for the first. */
  protected int breakTie(Application first, Application second, Node at) {
    return 0;
  }

  /** A call's type, where the callee's signature does not tell it all. */
  protected Type resultOf(Node call, Type declared) {
    return declared;
  }

  // Reports

  /** What a site that names a declaration is bound to, as the definitions of a prototype. */
  protected List<Decl> definitionsOf(Decl decl, Node site) {
    return List.of(decl);
  }

  /** What stands in a declaration's place where a site's file is built for another platform. */
  protected List<Decl> twinsOf(Decl decl, Node site) {
    return List.of();
  }

  /** What a name that is not decided could mean, going by its form. */
  protected Reach reachOf(Node name) {
    return Nodes.receiver(name) == null ? Reach.ANY : Reach.MEMBERS;
  }

  /**
   * The reverse of {@link #definitionsOf}, for a method that is defined outside the type that
   * declares it.
   */
  protected Decl declarationOf(Decl definition) {
    return definition;
  }

  /** Whether any field can override, and be overridden, as a property can. */
  protected boolean fieldsOverride() {
    return false;
  }

  protected boolean isOverridable(Decl method) {
    return !Mark.FINAL.isOn(method);
  }

  /** Whether a method that does not say so may implement one of a supertype that is not seen. */
  protected boolean mayImplementUnseen(Decl method, Foreign supertype) {
    return !has(Rule.MARKED_OVERRIDES);
  }

  /** Whether a package, given by its parts, is neither the platform's nor a stated dependency. */
  protected boolean isUndeclared(FileFacts from, List<String> parts) {
    return false;
  }

  /** As {@link #isUndeclared}, where there is no manifest, and so less to go by. */
  protected boolean isStray(List<String> parts) {
    return false;
  }

  /** What an implicit receiver may inherit unseen, where that hides a function further out. */
  protected Hiding hidingBy(Type receiver) {
    boolean hasUnseenBase =
        program.has(Rule.OVERLOADS)
            && program.hierarchy.ancestors(receiver).stream()
                .anyMatch(Types.Foreign.class::isInstance);
    return hasUnseenBase ? Hiding.BY_CLASS : Hiding.NONE;
  }

  /** Sees every node of a file, to report what the engine does not: routes, conventions. */
  protected void report(Node node, Edges out) {}

  /** As {@link #report}, for a dialect that keeps something while it sees one file. */
  protected Consumer<Node> reporter(Edges out) {
    return node -> report(node, out);
  }
}
