package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.lang.java.TypeNames.PackageName;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Primitive;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a name in an expression means (JLS 6.5.2), and reports uses of fields. */
final class Names {
  /** A name that stands for a class and not for a value. */
  record TypeName(Type type) implements Type {}

  private final FileBinder file;
  private final Symbols symbols;
  private @Nullable Node lastUse;
  private @Nullable Decl lastField;

  Names(FileBinder file) {
    this.file = file;
    symbols = file.symbols;
  }

  /** The type of a name that must be a value. */
  Type value(Node node) {
    Type meaning = meaning(node, false);
    return meaning instanceof TypeName || meaning instanceof PackageName ? Type.UNKNOWN : meaning;
  }

  /** What stands before a method's name: a value's type, or a {@link TypeName}. */
  Type qualifier(Node node) {
    Type meaning = meaning(node, true);
    return meaning instanceof PackageName ? unseenField(firstName(node)) : meaning;
  }

  /** A case label names a constant of the selector's enum, or else any constant in scope. */
  void label(Node label, Type selector) {
    Type type = symbols.supertypes.classesOf(selector).get(0);
    if (type instanceof Named named && named.decl().kind() == DeclKind.ENUM) {
      use(label, symbols.members.fields(type, label.name()));
    } else if (type instanceof Primitive
        || (type instanceof Named named && JavaTypes.packageOf(named.decl()).equals("java.lang"))) {
      use(label, inScope(label, false));
    } else if (!(type instanceof Absent absent && absent.isLibrary())) {
      file.out.possible(label, SiteKind.USE, label.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }

  /**
   * The members that a simple name can mean: those of the innermost class that has any, or else the
   * statically imported. A class whose supertypes we cannot see does not stop the search.
   */
  Lookup inScope(Node name, boolean isMethod) {
    Lookup passed = Lookup.NOTHING;
    boolean hasInstance = true;
    for (Decl type = classAround(name); type != null; type = classAround(type)) {
      Lookup members = symbols.members.within(type, name.name(), isMethod);
      // Beyond a static class only static members can be used, so any other is not what is meant.
      passed =
          passed.plus(
              hasInstance || passed.unseen().isEmpty() ? members : members.only(Member::isStatic));
      if (!passed.found().isEmpty()) {
        return passed;
      }
      hasInstance &= !type.has(Flag.STATIC);
    }
    Lookup single = imported(name, name.name(), isMethod);
    if (!single.found().isEmpty()) {
      return single.plus(
          isMethod
              ? imported(name, "*", true).only(each -> !isShadowed(each, single))
              : Lookup.NOTHING);
    }
    return single.unseen().isEmpty() ? passed.plus(imported(name, "*", isMethod)) : single;
  }

  /** The supertypes we cannot see that the search for a bare method goes past. */
  Hiding hidingOf(Node call) {
    Hiding hiding = Hiding.NONE;
    for (Decl type = classAround(call); type != null; type = classAround(type)) {
      Lookup members = symbols.members.within(type, call.name(), true);
      if (!members.found().isEmpty()) {
        break;
      }
      if (!members.unseen().isEmpty()) {
        hiding = hiding.or(extendsUnseenClass(type) ? Hiding.BY_CLASS : Hiding.BY_INTERFACE);
      }
    }
    return hiding;
  }

  private boolean extendsUnseenClass(Decl type) {
    return symbols.supertypes.of(type).classes().keySet().stream()
        .anyMatch(it -> symbols.supertypes.superclassOf(it) instanceof Absent);
  }

  /** The field of this file that a node names, which must be the last one that was bound. */
  @Nullable Decl ownFieldAt(Node node) {
    return node == lastUse && lastField != null && lastField.file() == node.file()
        ? lastField
        : null;
  }

  static @Nullable Decl classAround(Node node) {
    return Scopes.around(node, DeclKind::isType);
  }

  static Type typeAround(Node node) {
    Decl around = classAround(node);
    return around == null ? Type.UNKNOWN : new Named(around);
  }

  private boolean isShadowed(Member onDemand, Lookup single) {
    return single.found().stream()
        .anyMatch(each -> symbols.members.haveSameParameters(each, onDemand));
  }

  private Lookup imported(Node name, String importName, boolean isMethod) {
    Lookup all = Lookup.NOTHING;
    for (Decl each : name.file().module().members(importName)) {
      if (each.kind() == DeclKind.IMPORT && each.has(Flag.STATIC)) {
        Type owner = symbols.names.importedFrom(each);
        Lookup found =
            isMethod
                ? symbols.members.methods(owner, name.name())
                : symbols.members.fields(owner, name.name());
        all = all.plus(file.calls.accessible(found.only(Member::isStatic), name));
      }
    }
    return all;
  }

  private Type meaning(Node node, boolean mayBeType) {
    return switch ((JavaOp) node.op()) {
      case NAME -> simple(node, mayBeType);
      case SELECT -> select(node, mayBeType);
      case CAPTURE -> captured(node);
      case THIS -> thisOf(node);
      case SUPER -> superOf(node);
      case TYPE, MEMBER_TYPE, ARRAY_TYPE, PRIMITIVE -> new TypeName(file.writtenType(node));
      default -> file.expressions.typeOf(node);
    };
  }

  private Type simple(Node node, boolean mayBeType) {
    Lookup fields = inScope(node, false);
    if (!fields.found().isEmpty() || !mayBeType) {
      return useOf(typeAround(node), node, fields);
    }
    Type type = symbols.names.simple(node);
    boolean mayBeField =
        type instanceof Absent
            && !fields.unseen().isEmpty()
            && !TypeNames.isTypeLike(node.name())
            && node.file().module().members(node.name()).stream()
                .allMatch(each -> each.has(Flag.STATIC));
    return mayBeField ? use(node, fields) : typeOrPackage(node, type);
  }

  private Type select(Node node, boolean mayBeType) {
    Type qualifier = meaning(node.child(0), true);
    if (qualifier instanceof PackageName) {
      return mayBeType
          ? typeOrPackage(node, symbols.names.select(qualifier, node))
          : unseenField(firstName(node));
    }
    Type owner = qualifier instanceof TypeName name ? name.type() : qualifier;
    if (node.name().equals("length")
        && symbols.supertypes.classesOf(owner).get(0) instanceof ArrayOf) {
      return Primitive.INT;
    }
    Lookup fields = symbols.members.fields(owner, node.name());
    if (fields.found().isEmpty() && qualifier instanceof TypeName && mayBeType) {
      Type member = symbols.names.select(owner, node);
      if (member instanceof Named || TypeNames.isTypeLike(node.name())) {
        return typeOrPackage(node, member);
      }
    }
    return useOf(owner, node, fields);
  }

  private Type useOf(Type owner, Node node, Lookup fields) {
    if (fields.found().isEmpty()) {
      return file.faults.ofMember(node, SiteKind.USE, owner, fields, 0)
          ? Type.UNKNOWN
          : use(node, fields);
    }
    Member field = fields.found().get(0);
    return file.faults.ofAccess(node, SiteKind.USE, node.name(), field)
        ? symbols.members.signatureOf(field).result()
        : use(node, fields);
  }

  private Type typeOrPackage(Node node, Type type) {
    file.named(node, SiteKind.TYPE, type);
    return type instanceof PackageName ? type : new TypeName(type);
  }

  private Type captured(Node node) {
    Decl type = classAround(node);
    for (int i = 0; i < node.value() && type != null; i++) {
      Lookup fields = symbols.members.within(type, node.name(), false);
      if (!fields.found().isEmpty()) {
        return use(node, fields);
      }
      type = classAround(type);
    }
    return file.expressions.typeOf(node.child(0));
  }

  private Type use(Node node, Lookup fields) {
    if (fields.found().isEmpty()) {
      return file.calls.reportUnseen(node, SiteKind.USE, fields, Edges.ANY_ARGUMENTS, List.of());
    }
    Member field = fields.found().get(0);
    file.out.exact(node, SiteKind.USE, field.decl());
    lastUse = node;
    lastField = field.decl();
    return symbols.members.signatureOf(field).result();
  }

  /** What looked like a package is a field that comes from a class we cannot see. */
  private Type unseenField(Node name) {
    List<Type> unseen = inScope(name, false).unseen();
    return unseen.isEmpty() ? Type.UNKNOWN : symbols.libraries.madeFrom(unseen);
  }

  private static Node firstName(Node name) {
    return name.is(JavaOp.SELECT) ? firstName(name.child(0)) : name;
  }

  private Type thisOf(Node node) {
    Decl type = node.children().isEmpty() ? classAround(node) : named(node.child(0));
    return type == null ? Type.UNKNOWN : JavaTypes.thisType(type);
  }

  private Type superOf(Node node) {
    Decl around = classAround(node);
    Decl type = node.children().isEmpty() ? around : named(node.child(0));
    if (type == null || around == null) {
      return node.children().isEmpty() ? Type.UNKNOWN : symbols.declared.of(node.child(0));
    }
    if (type == around || !JavaTypes.isInterface(type)) {
      return symbols.supertypes.superclassOf(type);
    }
    return symbols.supertypes.of(around).classes().getOrDefault(type, new Named(type));
  }

  private @Nullable Decl named(Node typeName) {
    return file.writtenType(typeName) instanceof Named named ? named.decl() : null;
  }
}
