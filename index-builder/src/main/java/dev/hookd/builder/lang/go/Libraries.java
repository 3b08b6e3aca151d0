package dev.hookd.builder.lang.go;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.go.Modules.Import;
import dev.hookd.builder.typed.Argument;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.SiteKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The calls that cross a library's code: into the values that it is handed, and out of it. */
final class Libraries {
  /** Standard packages that call a value's methods through no interfaces but the known ones. */
  private static final Pattern UNDERSTOOD =
      Pattern.compile(
          "(?:bufio|bytes|cmp|container|context|database/sql|encoding|errors|flag|fmt|html|io|log"
              + "|maps|math|net/http|os|path|reflect|runtime|slices|sort|strconv|strings|sync"
              + "|testing|text|time|unsafe)[./].*");

  /** Functions that find a value's methods by reflection, whatever their signatures. */
  private static final Pattern REFLECTS = Pattern.compile(".*(?:Register|Bind|Schema).*");

  private final Program program;
  private final Packages packages;
  private final Selectors selectors;

  private final Edges out;

  /** The types that the file has handed over, of which the first place says enough. */
  private final Set<Handed> handed = new HashSet<>();

  private record Handed(Decl type, boolean isReflected) {}

  Libraries(Program program, Packages packages, Selectors selectors, Edges out) {
    this.program = program;
    this.packages = packages;
    this.selectors = selectors;
    this.out = out;
  }

  /** A library's function may call the exported methods of its arguments. */
  void reportCall(Node call) {
    Node callee = call.child(0);
    Type owner = program.typer.of(callee.child(0));
    if (owner.equals(GoTypes.FROM_THIRD_PARTY)) {
      out.oneOf(callee, SiteKind.CALL, returnedMethods(call));
    }
    if (call.children().size() > 1
        && mayCallAnything(
            owner instanceof Import from
                ? GoTypes.named(from.place() + "." + callee.name())
                : owner)) {
      boolean reflects = REFLECTS.matcher(callee.name()).matches();
      call.children().stream().skip(1).forEach(each -> handOver(each, each, reflects));
    }
  }

  /** A value that becomes a library's type, or part of one, does so through an interface. */
  void reportGiven(Node at, Node value, Type wanted) {
    if (mayCallAnything(wanted)) {
      handOver(at, value, false);
    }
  }

  /**
   * The methods that a selector on a third party's value could mean: those of the importable
   * packages that the file knows, since the library may import them too.
   */
  private List<Decl> returnedMethods(Node call) {
    Node selector = call.child(0);
    List<Argument> arguments =
        Nodes.rest(call).stream().map(each -> new Argument(each, Type.UNKNOWN)).toList();
    var folders = new TreeSet<String>(List.of(RepoPaths.parent(selector.file().path())));
    packages.importsOf(selector.file()).byName().values().stream()
        .filter(each -> each.origin() == Modules.Origin.REPOSITORY)
        .forEach(each -> folders.add(each.place()));
    return folders.stream()
        .filter(folder -> !("/" + folder + "/").contains("/internal/"))
        .flatMap(
            folder -> program.project.published(Packages.methods(folder, selector.name())).stream())
        .filter(method -> !method.file().module().name().equals("main"))
        .filter(method -> !Packages.isTestFile(method.file().path()))
        .filter(
            method ->
                program.overloads.apply(
                        program.callees.function(Member.of(method)), arguments, List.of())
                    != null)
        .toList();
  }

  private static boolean mayCallAnything(Type type) {
    return type instanceof Foreign foreign
        && (GoTypes.isThirdParty(foreign)
            || (foreign.name().contains(".") && !UNDERSTOOD.matcher(foreign.name()).matches()));
  }

  /** What tests hand to their libraries is compared and printed, so they are left out. */
  private void handOver(Node at, Node value, boolean reflects) {
    Type type = Packages.isTestFile(at.file().path()) ? Type.UNKNOWN : program.typer.of(value);
    type = GoTypes.isContainer(type) ? selectors.types().elementOf(type) : type;
    if (type instanceof Named named && handed.add(new Handed(named.decl(), reflects))) {
      for (Type each : selectors.withEmbedded(named)) {
        for (Decl method : selectors.methodsOf(each)) {
          if (Packages.isExported(method.name())
              && (reflects
                  || !Types.mayCarryOwn(
                      program.callees.signatureOf(Member.of(method), List.of())))) {
            out.oneOf(at, SiteKind.REF, List.of(method));
          }
        }
      }
    }
  }
}
