package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks statements in order, giving each local variable its type. */
final class Statements {
  private final FileBinder file;
  private final List<Type> slots = new ArrayList<>();
  private final Map<Integer, Node> initializers = new HashMap<>();
  private Consumer<Node> onReturn;
  private Consumer<Node> onYield;

  Statements(FileBinder file) {
    this.file = file;
    onReturn = value -> file.expressions.typeOf(value);
    onYield = onReturn;
  }

  /** Walks a body, handing the value of each {@code return} to be bound. */
  void run(@Nullable Node body, Consumer<Node> returned) {
    if (body != null) {
      Consumer<Node> outer = onReturn;
      onReturn = returned;
      for (Node statement : body.children()) {
        run(statement);
      }
      onReturn = outer;
    }
  }

  void run(Node statement) {
    if (statement instanceof Decl decl) {
      file.declaration(decl);
      return;
    }
    switch ((JavaOp) statement.op()) {
      case LOCAL -> local(statement);
      case RETURN -> onReturn.accept(statement.child(0));
      case YIELD -> onYield.accept(statement.child(0));
      case FOR_EACH ->
          declare(statement.child(0), elementOf(file.expressions.typeOf(statement.child(1))));
      case SWITCH -> runSwitch(statement, onYield);
      default -> file.expressions.typeOf(statement);
    }
  }

  /** Walks a switch, handing the value of each {@code yield} to be bound. */
  void runSwitch(Node node, Consumer<Node> yielded) {
    Type selector = file.expressions.typeOf(node.child(0));
    Consumer<Node> outer = onYield;
    onYield = yielded;
    for (Node part : node.children().subList(1, node.children().size())) {
      if (part.is(JavaOp.LABEL)) {
        file.names.label(part, selector);
      } else if (part.is(JavaOp.CASE_PATTERN)) {
        match(part.child(0), selector);
      } else {
        run(part);
      }
    }
    onYield = outer;
  }

  /** Gives the variables of a pattern their types. */
  void match(Node pattern, Type matched) {
    if (pattern.is(JavaOp.LOCAL)) {
      declare(pattern, matched);
      return;
    }
    Type type = file.writtenType(pattern.child(0));
    List<Type> components = type instanceof Named named ? componentsOf(named, matched) : List.of();
    if (type instanceof Named named) {
      reportAccessors(pattern.child(0), named.decl());
    }
    for (int i = 1; i < pattern.children().size(); i++) {
      match(pattern.child(i), i <= components.size() ? components.get(i - 1) : Type.UNKNOWN);
    }
  }

  /** Gives a variable the type that is written for it, or else the inferred one. */
  void declare(Node local, Type inferred) {
    Node type = local.child(0);
    fill(local.value(), type.is(JavaOp.INFERRED) ? inferred : file.writtenType(type));
  }

  void fill(int slot, Type type) {
    while (slots.size() <= slot) {
      slots.add(Type.UNKNOWN);
    }
    slots.set(slot, type);
    reassigned(slot);
  }

  /** The value that a local was declared with, unless it has been given another. */
  @Nullable Node initializerOf(int slot) {
    return initializers.get(slot);
  }

  void reassigned(int slot) {
    initializers.remove(slot);
  }

  Type typeIn(int slot) {
    return slot < slots.size() ? slots.get(slot) : Type.UNKNOWN;
  }

  private void local(Node local) {
    declare(local, Type.UNKNOWN);
    if (local.children().size() == 1) {
      return;
    }
    if (local.child(0).is(JavaOp.INFERRED)) {
      fill(local.value(), file.expressions.typeOf(local.child(1)));
    } else {
      file.expressions.assign(local.child(1), typeIn(local.value()));
    }
    initializers.put(local.value(), local.child(1));
  }

  /** A record pattern calls each component's accessor (JLS 14.30.2). */
  private void reportAccessors(Node at, Decl record) {
    for (Decl field : record.members()) {
      if (field.kind() == DeclKind.FIELD && !field.has(Flag.STATIC)) {
        record.members(field.name()).stream()
            .filter(it -> it.kind() == DeclKind.METHOD && it.parameters().isEmpty())
            .forEach(accessor -> file.out.implied(at, SiteKind.CALL, accessor));
      }
    }
  }

  private List<Type> componentsOf(Named written, Type matched) {
    Named type = JavaTypes.isRaw(written) ? withArgumentsFrom(matched, written.decl()) : written;
    var components = new ArrayList<Type>();
    for (Decl member : type.decl().members()) {
      if (member.kind() == DeclKind.FIELD && !member.has(Flag.STATIC)) {
        components.add(
            file.symbols.members.signatureOf(new Member(member, JavaTypes.capture(type))).result());
      }
    }
    return components;
  }

  /** JLS 18.5.5. */
  private Named withArgumentsFrom(Type matched, Decl record) {
    var inference = new Inference(file.symbols);
    Type open =
        inference
            .open(record.typeParameters(), Substitution.NONE)
            .apply(JavaTypes.thisType(record));
    inference.assign(
        open, matched instanceof Named named ? JavaTypes.capture(named) : Type.UNKNOWN);
    return inference.finish(open) instanceof Named solved ? solved : new Named(record);
  }

  private Type elementOf(Type iterated) {
    Symbols symbols = file.symbols;
    if (symbols.supertypes.classesOf(iterated).get(0) instanceof ArrayOf array) {
      return array.element();
    }
    Named seen =
        symbols.classPath.platformType("java.lang.Iterable") instanceof Named iterable
            ? symbols.supertypes.asSuper(iterated, iterable.decl())
            : null;
    return seen == null
        ? symbols.libraries.madeFrom(List.of(iterated))
        : JavaTypes.capture(seen).argument(0);
  }
}
