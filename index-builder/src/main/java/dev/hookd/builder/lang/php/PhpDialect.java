package dev.hookd.builder.lang.php;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.DynamicDialect;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Literals;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Confidence;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import dev.hookd.model.UnwrittenCaller;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** PHP's rules. Methods, properties and variables have names of their own kinds. */
final class PhpDialect extends DynamicDialect {
  private static final Pattern CALLABLE = Pattern.compile("([\\w\\\\]+(?:::|@))?([A-Za-z_]\\w*)");
  private static final Set<String> FACADE = Set.of("Facade");

  private final Eloquent eloquent;
  private final Laravel laravel;
  private final OtherCase otherCase;

  /** These come with a framework, so that an application need not require them. */
  private static final Set<String> BUNDLED = Set.of("illuminate", "symfony", "psr", "carbon");

  private final Memo<String, Boolean> undeclared;

  PhpDialect(Program program) {
    super(
        program,
        Rule.DYNAMIC,
        Rule.EXPLICIT_SELF,
        Rule.INHERITED_CONSTRUCTORS,
        Rule.EXTRA_ARGUMENTS);
    undeclared = program.project.memo(false, this::isInNoManifest);
    eloquent = new Eloquent(program, this);
    laravel = new Laravel(program, this);
    otherCase = new OtherCase(program, this);
  }

  @Override
  protected boolean isMixin(Decl type) {
    return type.kind() == DeclKind.TRAIT;
  }

  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    return lookup.wanted == Wanted.TYPE
        || (Member.isFunction(decl) == (lookup.wanted == Wanted.CALLABLE) && !Member.isType(decl));
  }

  /** A function sees no variable from outside it. */
  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    super.searchScope(scope, lookup);
    if (lookup.name.startsWith("$")
        && scope.kind() != DeclKind.LAMBDA
        && scope.kind() != DeclKind.BLOCK) {
      lookup.end();
    }
  }

  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    if (!lookup.isEmpty() || Types.isVague(receiver)) {
      return;
    }
    boolean isCall = lookup.wanted == Wanted.CALLABLE;
    String key = isCall ? Keys.functions(lookup.name) : Keys.members(lookup.name);
    Type attribute = isCall ? null : eloquent.attribute(receiver, lookup);
    if (attribute != null) {
      lookup.answer(attribute);
    } else if (program.project.isPublished(key)
        && (mayGain(receiver, key, lookup.from)
            || forwards(receiver, lookup.from)
            || (eloquent.isQueried(receiver) && isDeclaredBelow(Eloquent.BUILDER, key)))) {
      lookup.gap(Gap.UNKNOWN);
    }
  }

  private boolean forwards(Type receiver, Node from) {
    return !libraryBase(receiver, FACADE).isEmpty()
        || Stream.of("__call", "__callStatic", "__get")
            .anyMatch(magic -> method(receiver, magic, from) != null);
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    if (node.name().equals(PhpExpressions.ELEMENT) && !operands.isEmpty()) {
      boolean isList =
          operands.get(0) instanceof Foreign list && list.name().matches("array|Collection");
      return isList ? Types.part(operands.get(0), 0) : Type.UNKNOWN;
    }
    return super.derive(node, operands);
  }

  @Override
  protected Type resultOf(Node call, Type declared) {
    Type made = declared.equals(Type.UNKNOWN) ? laravel.madeByContainer(call) : null;
    return made == null ? eloquent.resultOf(call, declared) : made;
  }

  @Override
  public String constructorName(Decl type) {
    return PhpLanguage.CONSTRUCTOR;
  }

  @Override
  protected String invokeName() {
    return "__invoke";
  }

  @Override
  protected String labelOf(Decl parameter) {
    return parameter.name().replace("$", "");
  }

  @Override
  protected void report(Node node, Edges out) {
    if (node instanceof Decl type && type.kind().isType()) {
      reportMixins(type, out);
      reportPrivateHooks(type, out);
    } else if (node.is(Form.NAME) && node.line() > 0) {
      eloquent.report(node, out);
    } else if (node.is(Form.CALL) || node.is(Form.NEW)) {
      Nodes.rest(node).forEach(argument -> reportCallable(argument, out));
      otherCase.report(node, out);
      laravel.report(node, out);
      program.calls.of(node).best().forEach(each -> reportStandIns(each, out));
    }
  }

  /**
   * Nothing enforces a doc comment, so calls on the class that it names may run another's methods.
   */
  private void reportStandIns(Application call, Edges out) {
    for (Application.Passing each : call.passings()) {
      Node value = each.argument().value();
      if (value != null
          && each.parameter().type() instanceof Named wanted
          && Types.isOwn(wanted)
          && program.typer.of(value) instanceof Named given
          && program.hierarchy.as(given, wanted) == null
          && program.hierarchy.as(wanted, given) == null) {
        wanted.decl().members().stream()
            .filter(member -> member.kind() == DeclKind.METHOD)
            .flatMap(member -> Stream.ofNullable(method(given, member.name(), value)))
            .forEach(method -> out.byConvention(value, method, Confidence.POSSIBLE));
      }
    }
  }

  /** A library's trait is part of its class, so it can call a private method that seems unused. */
  private void reportPrivateHooks(Decl type, Edges out) {
    if ((type.value() & PhpDeclarations.USES_TRAITS) == 0) {
      return;
    }
    var used = new HashSet<String>();
    addNames(type, used);
    for (Type above : program.types.resolve(type.supertypes())) {
      if (above instanceof Foreign library) {
        type.members().stream()
            .filter(it -> Member.isFunction(it) && Mark.PRIVATE.isOn(it))
            .filter(it -> !used.contains(it.name()))
            .forEach(it -> out.calledBy(it, new UnwrittenCaller.LibraryBase(library.name())));
      }
    }
  }

  private static void addNames(Node node, Set<String> found) {
    if (node.is(Form.NAME)) {
      found.add(node.name());
    }
    node.children().forEach(child -> addNames(child, found));
  }

  /** A string that is passed may name a function, or a class and its method. */
  private void reportCallable(Node argument, Edges out) {
    Matcher callable = CALLABLE.matcher(Literals.text(argument));
    if (argument.line() > 0 && callable.matches()) {
      boolean isFree = callable.group(1) == null;
      if (!isFree || program.project.isPublished(callable.group(2))) {
        Reach reach = isFree ? Reach.FREE : Reach.MEMBERS;
        out.possible(argument, SiteKind.REF, callable.group(2), reach, Edges.ANY_ARGUMENTS);
      }
    }
  }

  @Override
  protected boolean isUndeclared(FileFacts from, List<String> parts) {
    return undeclared.get(parts.get(0).toLowerCase(Locale.ROOT));
  }

  private boolean isInNoManifest(String vendor) {
    List<String> manifests = program.project.filesNamed(PhpLanguage.MANIFEST);
    return !BUNDLED.contains(vendor)
        && manifests.stream()
            .map(program.project::manifest)
            .noneMatch(it -> it != null && it.toLowerCase(Locale.ROOT).contains(vendor));
  }
}
