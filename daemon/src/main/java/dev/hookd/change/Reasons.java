package dev.hookd.change;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Fault;
import dev.hookd.model.Site;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says why a place is broken, with what it takes to mend it. */
final class Reasons {
  private static final int SIGNATURE_LENGTH = 200;

  private final Delta delta;
  private final Code code;

  Reasons(Delta delta) {
    this.delta = delta;
    this.code = delta.code();
  }

  /** For a name that used to mean this definition, and now means nothing. */
  String ofLoss(Definition former) {
    String name = nameOf(former);
    String file = Plain.clean(former.path());
    if (!delta.isRemoved(former.id())) {
      return name
          + " is still in "
          + file
          + ", but can no longer be reached by this name from here";
    }
    Optional<Definition> renamed = delta.renamed(former.id());
    Definition moved = delta.moved(former).orElse(null);
    if (moved != null) {
      return name + " has moved from " + file + " to " + Plain.clean(moved.path());
    }
    return name
        + " is gone from "
        + file
        + renamed.map(now -> ", which has " + nameOf(now) + " in its place").orElse("");
  }

  String ofLostFile(String path) {
    return Plain.clean(path) + " is gone";
  }

  String ofLostModule(Site site) {
    return "the module of " + Plain.name(site.name()) + " is gone";
  }

  /** For a site that names what it should, but does not fit it. */
  String ofMisfit(Site site, Fault fault, @Nullable Definition target) {
    return target == null ? misfit(Plain.name(site.name()), fault) : ofMisfit(target, fault);
  }

  String ofMisfit(Definition target, Fault fault) {
    return misfit(described(target), fault);
  }

  private static String misfit(String what, Fault fault) {
    return switch (fault) {
      case TOO_FEW_ARGUMENTS -> "too few arguments for " + what;
      case TOO_MANY_ARGUMENTS -> "too many arguments for " + what;
      case ARGUMENT_COUNT -> "no overload takes this many arguments: " + what;
      case KEYWORD -> "a named argument or field is unknown or missing for " + what;
      case RESULT_COUNT -> "the wrong number of results is taken from " + what;
      case NOT_VISIBLE -> "no access from here to " + what;
      case MISSING_METHOD -> "no implementation of " + what;
      case NO_BASE -> what + " overrides nothing";
      case MISSING, MISSING_IMPORT -> what + " is not there";
    };
  }

  /** For a method that used to override this one. */
  String ofLostBase(Definition base) {
    return "it no longer overrides anything: "
        + delta
            .now(base.id())
            .map(now -> "its base is " + described(now))
            .orElseGet(() -> ofLoss(base));
  }

  private String described(Definition target) {
    List<Definition> constructors =
        target.kind().isType() ? code.graph().constructorsOf(target) : List.of();
    String signature = (constructors.size() == 1 ? constructors.get(0) : target).signature().text();
    return nameOf(target)
        + (signature.isEmpty() ? "" : " (`" + Plain.cut(signature, SIGNATURE_LENGTH) + "`)")
        + " in "
        + Plain.clean(target.path());
  }

  private static String nameOf(Definition one) {
    boolean repeatsType =
        one.kind() == DefinitionKind.CONSTRUCTOR
            && one.qualifiedName().endsWith(one.name() + "." + one.name());
    return repeatsType ? "new " + Plain.name(one.name()) : Plain.name(one.qualifiedName());
  }
}
