package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.PyModule;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.model.Confidence;
import dev.hookd.model.Fault;
import dev.hookd.model.SiteKind;
import java.util.List;
import java.util.Objects;

/** Strings that name a definition by its module, as settings, entry points and patches do. */
record DottedPaths(Checker checker, Edges out) {
  void report(Node string) {
    String[] parts = string.name().split("[.:]", -1);
    if (!(checker.modules.absolute(string, parts[0]) instanceof PyModule top)
        || (top.file() != null && top.file().isLibrary())) {
      return;
    }
    // Two parts are as often a file's name, or a key.
    boolean isTelling = parts.length > 2 || string.name().contains(":");
    // One word before a colon may be any namespace, as in a URL's name or a scope.
    boolean isCertain = parts.length > 2 && !string.name().startsWith(parts[0] + ":");
    Type owner = top;
    for (int i = 1; i < parts.length; i++) {
      Meaning meaning =
          owner instanceof PyModule module
              ? member(module, parts[i])
              : checker.members.meaningOf(owner, parts[i]);
      boolean isLast = i == parts.length - 1;
      Referents.definitionsOf(meaning).forEach(target -> named(string, target, isLast, isTelling));
      if (isLast
          && isCertain
          && meaning.others().equals(List.of(new Unresolved(parts[i], Fault.MISSING)))) {
        out.unresolved(string, SiteKind.USE, parts[i], Fault.MISSING, null);
      }
      owner = checker.variables.typeOf(meaning);
    }
  }

  /** An importer takes the longest module, which a package's own namesake does not hide. */
  private Meaning member(PyModule module, String name) {
    PyModule submodule = checker.modules.submodule(module, name);
    return submodule == null ? checker.names.member(module, name) : Meaning.of(submodule);
  }

  private void named(Node string, Decl target, boolean isLast, boolean isTelling) {
    SiteKind kind =
        target.is(PyOp.CLASS)
            ? SiteKind.TYPE
            : target.is(PyOp.FUNCTION) ? SiteKind.REF : SiteKind.USE;
    Node parent = Objects.requireNonNull(string.parent());
    boolean isReplaced =
        parent.is(PyOp.CALL) && List.of("patch", "setattr").contains(parent.child(0).name());
    if (isLast && !isReplaced && kind != SiteKind.USE) {
      Decl called = target.is(PyOp.CLASS) ? Referents.constructorOf(target) : target;
      out.byConvention(string, called, isTelling ? Confidence.EXACT : Confidence.POSSIBLE);
      if (called == target) {
        return;
      }
    }
    if (isTelling || isReplaced) {
      out.exact(string, kind, target);
    }
  }
}
