package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a path into a library from one that is lost: it does not resolve, and no manifest explains
 * it, so it may mean code of the repository's that has moved.
 */
final class LostPaths {
  private final Program program;

  LostPaths(Program program) {
    this.program = program;
  }

  /** Whether a path starts in a package of the repository's, whatever has become of the rest. */
  boolean startsAsOwn(@Nullable Node path) {
    for (Node part = path; part != null && isPart(part); part = Nodes.receiver(part)) {
      if (Types.instance(program.typer.of(part)) instanceof Namespace known) {
        return !Libraries.isDomain(known.path())
            && program.project.isPublished(Keys.namespace(known.path()));
      }
    }
    return false;
  }

  /** Whether a name is written in full, in a package that no manifest explains. */
  boolean isFromNowhere(Node name) {
    List<Node> parts = partsOf(Nodes.receiver(name));
    if (parts.isEmpty()) {
      return false;
    }
    Node start = Nodes.receiver(parts.get(0));
    Decl around = name.enclosing();
    boolean isInFull =
        start == null
            ? (around != null && around.kind() == DeclKind.IMPORT) || spellsOwnMember(parts, name)
            : start.is(Form.ROOT);
    return isInFull && (isUndeclared(parts) || isStray(parts, name));
  }

  private boolean isStray(List<Node> qualifiers, Node type) {
    return program.project.isPublished(Keys.types(type.name()))
        && program.dialect.isStray(qualifiers.stream().map(Node::name).toList());
  }

  /** Whether a lost import may bring what a search did not find, and the repository has. */
  boolean mayBring(Node from, String name) {
    boolean isOurs =
        program.project.isPublished(Keys.functions(name))
            || program.project.isPublished(Keys.members(name));
    if (!isOurs || from.file().isLibrary() || program.has(Rule.OWN_IMPORTS)) {
      return false;
    }
    Decl around = from.enclosing();
    if (around != null && around.kind() == DeclKind.IMPORT) {
      return false;
    }
    Decl named = Scopes.lookUp(from, name, it -> it.kind() == DeclKind.IMPORT);
    Node target = named == null ? null : named.type();
    return target == null
        ? program.names.wildcardsAround(from).stream().anyMatch(this::isLost)
        : isUnknown(target) && isLostPath(target);
  }

  /** Whether an import gives another name to the end of a lost path, so its uses do not tell. */
  boolean isRenamed(Node imported) {
    Decl around = imported.enclosing();
    return around != null
        && !around.name().equals(imported.name())
        && !program.has(Rule.OWN_IMPORTS)
        && program.project.isPublished(Keys.functions(imported.name()))
        && isLostPath(imported);
  }

  private boolean isLost(Decl wildcard) {
    Type source = program.types.of(wildcard);
    Node path = wildcard.type();
    return path != null
        && !(source instanceof Namespace || source instanceof Named)
        && isLostPath(path);
  }

  private boolean isLostPath(Node path) {
    List<Node> parts = partsOf(path);
    return !parts.isEmpty()
        && !isDeclared(parts.get(0))
        && (startsAsOwn(path) || isUndeclared(parts));
  }

  /** As {@code gone.Tools.polish}, where the repository has {@code Tools.polish} elsewhere. */
  private boolean spellsOwnMember(List<Node> qualifiers, Node member) {
    String type = qualifiers.get(qualifiers.size() - 1).name();
    return qualifiers.size() > 1
        && program.symbols.published(Keys.types(type)).stream()
            .anyMatch(it -> !it.members(member.name()).isEmpty())
        && !isDeclared(qualifiers.get(0));
  }

  private boolean isUndeclared(List<Node> parts) {
    return program.dialect.isUndeclared(
        parts.get(0).file(), parts.stream().map(Node::name).toList());
  }

  private boolean isUnknown(Node name) {
    return name.is(Form.NAME) && program.typer.lookUp(name, Wanted.VALUE).isEmpty();
  }

  /** As a value or type is, whose members Scala can import. */
  private boolean isDeclared(Node first) {
    return first.is(Form.NAME) && !program.typer.lookUp(first, Wanted.VALUE).tiers().isEmpty();
  }

  private static List<Node> partsOf(@Nullable Node path) {
    var parts = new ArrayList<Node>();
    for (Node part = path; part != null && isPart(part); part = Nodes.receiver(part)) {
      parts.add(0, part);
    }
    return parts;
  }

  private static boolean isPart(Node node) {
    return node.is(Form.NAME) || node.is(Form.TYPE);
  }
}
