package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.MACRO;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.extract.Modifier;
import dev.hookd.builder.lang.rust.names.Names;
import dev.hookd.builder.lang.rust.names.Namespace;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** How much of a macro's arguments may mean something else once it is expanded. */
enum Rewrites {
  NOTHING,
  /** The arguments that are lone names. */
  NAMES,
  CODE;

  /** The standard library's and common crates' macros that run their arguments as written. */
  private static final Pattern FAITHFUL =
      Pattern.compile(
          "(debug_|prop_)?assert\\w*|e?print(ln)?|write(ln)?|format(_args|_err|_ident)?|panic|todo"
              + "|unreachable|unimplemented|matches|dbg|try|ready|pin(_mut)?|addr_of(_mut)?|concat"
              + "|(small|bit)?vec|(hash|btree|index)_?(map|set)|thread_local|lazy_static|cfg_if"
              + "|log|trace|debug|info|warn|error|event|(\\w+_)?span|anyhow|eyre|bail|ensure|json"
              + "|(try_)?join|select(_biased)?|(try_)?stream|defer|izip|chain|(named_)?params"
              + "|query(_as|_scalar)?|(write|format|print|eprint)doc");

  static Rewrites of(Names names, Node path) {
    return of(names, path, new HashSet<>());
  }

  private static Rewrites of(Names names, Node path, Set<Decl> seen) {
    Decl macro = names.resolve(path, Namespace.MACROS).decl();
    if (macro == null || !macro.is(MACRO)) {
      return FAITHFUL.matcher(path.name()).matches() ? NOTHING : CODE;
    }
    if (Modifier.REWRITES_CODE.isOn(macro)) {
      return CODE;
    }
    Rewrites most = Modifier.REWRITES_NAMES.isOn(macro) ? NAMES : NOTHING;
    if (seen.add(macro)) {
      for (Node receiver : macro.annotations()) {
        Rewrites further = receiver.is(PATH) ? of(names, receiver, seen) : NOTHING;
        most = further.compareTo(most) > 0 ? further : most;
      }
    }
    return most;
  }
}
