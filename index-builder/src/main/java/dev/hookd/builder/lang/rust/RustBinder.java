package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.BLOCK;
import static dev.hookd.builder.lang.rust.extract.RustOp.EXTERN_CRATE;
import static dev.hookd.builder.lang.rust.extract.RustOp.FUNCTION;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPLEMENTS;
import static dev.hookd.builder.lang.rust.extract.RustOp.MARK;
import static dev.hookd.builder.lang.rust.extract.RustOp.TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.USE;

import dev.hookd.builder.bind.Binder;
import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.names.Meaning;
import dev.hookd.builder.lang.rust.names.Names;
import dev.hookd.builder.lang.rust.names.Namespace;
import dev.hookd.builder.lang.rust.types.Program;
import dev.hookd.builder.lang.rust.types.Requirement;
import dev.hookd.builder.lang.rust.types.Signatures;
import dev.hookd.builder.lang.rust.types.Types;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.Objects;
import java.util.stream.Stream;

/** Binds a file item by item: each header, then each body. */
record RustBinder(Program program, Axum axum, StoredFunctions stored) implements Binder {
  @Override
  public void bind(FileFacts file, Edges out) {
    var sites = new Sites(program, axum, stored, out);
    for (Decl decl : file.declarations()) {
      if (decl.is(USE)) {
        bindImport(decl, sites);
      } else if (!decl.is(EXTERN_CRATE)) {
        bindHeader(decl, sites);
        bindBody(decl, sites);
      }
    }
  }

  private void bindImport(Decl use, Sites sites) {
    Node path = Objects.requireNonNull(use.type());
    if (Names.qualifierOf(path) != null && sites.isMissing(path)) {
      sites.missing(path, SiteKind.IMPORT);
    } else if (isRenamedFromNowhere(use, path)) {
      sites.undecided(path, SiteKind.IMPORT, Reach.ANY, Edges.ANY_ARGUMENTS);
    }
    for (Namespace namespace : Namespace.values()) {
      Meaning meaning = program.names().imported(use, namespace);
      Decl target = meaning.decl();
      if (target != null && target.isDefinition()) {
        sites.bound(use, SiteKind.IMPORT, target, meaning.twins());
      }
    }
  }

  /** Its uses are undecided sites of the new name, which would not be found by the old. */
  private boolean isRenamedFromNowhere(Decl use, Node path) {
    return !use.name().equals(path.name())
        && Names.qualifierOf(path) != null
        && Stream.of(Namespace.values())
            .map(namespace -> program.names().imported(use, namespace))
            .allMatch(meaning -> meaning.decl() == null && !meaning.isOutside());
  }

  private void bindHeader(Decl decl, Sites sites) {
    sites.typesIn(decl.type());
    decl.supertypes().forEach(sites::typesIn);
    for (Node annotation : decl.annotations()) {
      if (annotation.is(IMPLEMENTS)) {
        sites.typesIn(annotation);
        bindImplementation(decl, annotation.child(0), sites.out());
      } else if (annotation.is(MARK)) {
        sites.out().registeredBy(decl, annotation.name());
      }
    }
    if (decl.is(TRAIT)) {
      for (Requirement each : program.signatures().requirementsOf(decl)) {
        Decl upper = each.bound().trait();
        if (upper != null
            && each.subject().equals(new Type.Variable(decl.typeParameters().get(0)))) {
          sites.out().inherits(decl, upper);
        }
      }
    }
  }

  private void bindImplementation(Decl impl, Node traitPath, Edges out) {
    Decl trait = program.signatures().traitAt(traitPath);
    if (trait != null
        && Types.withoutReferences(program.signatures().typeOf(impl)) instanceof Type.Named self) {
      out.inherits(self.decl(), trait);
    }
    if (trait != null && trait.isDefinition()) {
      reportUnimplemented(impl, traitPath, trait, out);
    }
    for (Decl member : impl.members()) {
      Decl upper = trait == null ? null : Signatures.memberOf(trait, member.name(), FUNCTION);
      if (member.is(FUNCTION) && upper != null && upper.isDefinition()) {
        out.inherits(member, upper);
      } else if (member.is(FUNCTION)) {
        out.overridesExternal(member, traitPath.name() + "." + member.name());
      }
    }
  }

  /** A macro may write the missing function, and a condition may take away the need for it. */
  private static void reportUnimplemented(Decl impl, Node traitPath, Decl trait, Edges out) {
    Node items = impl.body();
    if (items == null || !items.children().stream().allMatch(Decl.class::isInstance)) {
      return;
    }
    for (Decl required : trait.members()) {
      if (required.is(FUNCTION)
          && required.has(Flag.ABSTRACT)
          && required.annotations().isEmpty()
          && impl.members(required.name()).isEmpty()) {
        out.unresolved(traitPath, SiteKind.TYPE, required.name(), Fault.MISSING_METHOD, required);
      }
    }
  }

  private void bindBody(Decl decl, Sites sites) {
    Node code = decl.body();
    if (code == null || decl.is(BLOCK)) {
      return;
    }
    if (decl.kind().isContainer()) {
      // Among items stand macro calls, and statements that a syntax error set loose.
      for (Node loose : code.children()) {
        if (!(loose instanceof Decl) || loose.is(BLOCK)) {
          new Body(program, sites, decl).bindValue(loose, Type.UNKNOWN);
        }
      }
    } else if (decl.is(FUNCTION)) {
      new Body(program, sites, decl).bindFunction(decl, code);
    } else {
      new Body(program, sites, decl).bindValue(code, program.signatures().typeOf(decl));
    }
  }
}
