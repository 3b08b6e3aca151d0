package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.builder.lang.typescript.modules.ModuleResolver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** What modules and namespaces export, in the ES way and the CommonJS way. */
final class Exports {
  private record Export(Decl container, String name) {}

  private final Checker checker;
  private final ModuleResolver resolver;
  private final Memo<Export, Symbol> exports;
  private final Memo<Decl, List<Symbol>> wildcards;

  Exports(Checker checker) {
    this.checker = checker;
    resolver = new ModuleResolver(checker.project);
    exports = checker.project.memo(Symbol.UNKNOWN, Fuel.metered(Symbol.UNKNOWN, this::find));
    wildcards = checker.memo(List.of(), this::findWildcards);
  }

  /** The value of a module reference: the module, or what it assigns to {@code module.exports}. */
  Symbol module(Node reference) {
    Symbol module = moduleItself(reference);
    if (!module.isFound()) {
      return module;
    }
    Decl decl = module.first();
    Symbol whole = whole(decl);
    if (whole.is(Symbol.Status.MISSING)) {
      return module;
    }
    return expandosOf(decl).isEmpty() ? whole : whole.withType(module.type());
  }

  Symbol imported(Node reference, String name) {
    Symbol module = moduleItself(reference);
    if (!module.isFound()) {
      return module;
    }
    Symbol symbol = of(module.first(), name);
    if (!symbol.isFound() && name.equals(Syntax.DEFAULT) && own(module.first(), name).isEmpty()) {
      return module(reference);
    }
    return symbol;
  }

  /** An export of a module, namespace or enum. */
  Symbol of(Decl container, String name) {
    return exports.get(new Export(container, name));
  }

  /** What {@code export =} or {@code module.exports =} gives; missing if neither is there. */
  Symbol whole(Decl module) {
    List<Decl> assigned = module.members(Syntax.WHOLE_EXPORT);
    if (assigned.isEmpty()) {
      return Symbol.MISSING;
    }
    var all = new ArrayList<Decl>();
    for (Decl each : assigned) {
      Symbol symbol = checker.names.meaningOf(List.of(each), Symbol.Space.ANY);
      if (assigned.size() == 1) {
        return symbol;
      }
      all.addAll(symbol.decls());
    }
    // Which of several assignments runs is decided when the program does.
    return all.isEmpty()
        ? Symbol.UNKNOWN
        : new Symbol(
            Symbol.Status.SEVERAL,
            all,
            () -> Union.of(all.stream().map(checker.declared::typeOf).toList()));
  }

  /** The declarations that a container itself exports under a name. */
  static List<Decl> declaredBy(Decl container, String name) {
    var found = new ArrayList<Decl>(1);
    for (Decl member : container.members(name)) {
      boolean isExported =
          member.is(TsOp.EXPORT)
              || Mod.EXPORTED.on(member)
              || (Mod.AMBIENT.on(container) && !member.is(TsOp.IMPORT));
      if (isExported && !Mod.UNSCOPED.on(member) && !member.is(TsOp.TYPE_PARAMETER)) {
        found.add(member);
      }
    }
    if (found.stream().anyMatch(each -> each.is(TsOp.EXPORT)) && Mod.AMBIENT.on(container)) {
      found.removeIf(each -> !each.is(TsOp.EXPORT) && !Mod.EXPORTED.on(each));
    }
    return found;
  }

  private Symbol moduleItself(Node reference) {
    String specifier = reference.name();
    ModuleResolver.Target target = resolver.resolve(reference.file(), specifier);
    FileFacts file = target.isExternal() ? checker.library.module(specifier) : target.file();
    if (file != null) {
      return Mod.MINIFIED.on(file.module())
          ? Symbol.EXTERNAL
          : checker.symbolOf(List.of(file.module()));
    }
    List<Decl> ambient = checker.project.published(Syntax.moduleKey(specifier));
    if (!ambient.isEmpty()) {
      return checker.symbolOf(ambient);
    }
    return target.isExternal() ? Symbol.EXTERNAL : Symbol.UNKNOWN;
  }

  /** Searches wildcards breadth first, each module once, since barrels may export each other. */
  private Symbol find(Export export) {
    String name = export.name;
    var pending = new ArrayDeque<>(checker.names.merged(export.container));
    pending.removeIf(each -> !Symbol.Space.NAMESPACE.holds(each));
    var decls = new ArrayList<Decl>();
    pending.forEach(each -> decls.addAll(own(each, name)));
    if (!decls.isEmpty()) {
      return checker.members.throughAliases(checker.names.meaningOf(decls, Symbol.Space.ANY));
    }
    var seen = new HashSet<>(pending);
    Symbol otherwise = export.container.file().isLibrary() ? Symbol.EXTERNAL : Symbol.MISSING;
    for (Decl module = pending.poll(); module != null; module = pending.poll()) {
      if (module != export.container && !own(module, name).isEmpty()) {
        return of(module, name);
      }
      Symbol member = memberOfWhole(module, name);
      if (member.isFound()) {
        return member;
      }
      otherwise = lessCertain(otherwise, member);
      for (Symbol next : name.equals(Syntax.DEFAULT) ? List.<Symbol>of() : wildcards.get(module)) {
        if (!next.isFound()) {
          otherwise = lessCertain(otherwise, next);
        } else if (next.first().file().isLibrary()) {
          otherwise = lessCertain(otherwise, Symbol.EXTERNAL);
        } else if (seen.add(next.first())) {
          pending.add(next.first());
        }
      }
    }
    return otherwise;
  }

  private Symbol memberOfWhole(Decl module, String name) {
    Symbol whole = whole(module);
    for (Decl decl : whole.decls()) {
      if (decl != module && Symbol.Space.NAMESPACE.holds(decl) && of(decl, name).isFound()) {
        return of(decl, name);
      }
    }
    return whole.is(Symbol.Status.MISSING)
        ? whole
        : checker.members.lookUp(whole.type().get(), name);
  }

  private static Symbol lessCertain(Symbol a, Symbol b) {
    return b.is(Symbol.Status.MISSING) || a.is(Symbol.Status.UNKNOWN) ? a : b;
  }

  private static List<Decl> own(Decl container, String name) {
    List<Decl> found = declaredBy(container, name);
    for (Decl expando : expandosOf(container)) {
      found.addAll(expando.members(name));
    }
    return found;
  }

  private static List<Decl> expandosOf(Decl module) {
    List<Decl> named = module.members(Syntax.EXPORTS);
    return named.isEmpty() ? named : named.stream().filter(each -> each.is(TsOp.EXPANDO)).toList();
  }

  private List<Symbol> findWildcards(Decl module) {
    var modules = new ArrayList<Symbol>();
    for (Decl wildcard : module.members(Syntax.WILDCARD)) {
      Node reference = wildcard.body();
      if (reference != null && reference.is(TsOp.MODULE_REF)) {
        modules.add(moduleItself(reference));
      }
    }
    return modules;
  }
}
