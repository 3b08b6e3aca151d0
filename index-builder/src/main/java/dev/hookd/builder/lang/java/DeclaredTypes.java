package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.JavaTypes.Captured;
import dev.hookd.builder.lang.java.JavaTypes.Intersection;
import dev.hookd.builder.lang.java.JavaTypes.Wildcard;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Primitive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that are written in declarations and in code. */
final class DeclaredTypes {
  private static final Callable NO_SIGNATURE = new Callable(List.of(), Type.UNKNOWN);
  private static final int LONGEST_CHAIN_OF_BOUNDS = 16;

  private final Symbols symbols;
  private final Memo<Decl, Callable> signatures;
  private final Memo<Decl, List<Type>> bounds;

  DeclaredTypes(Project project, Symbols symbols) {
    this.symbols = symbols;
    signatures = project.memo(NO_SIGNATURE, this::readSignature);
    bounds = project.memo(List.of(), this::readBounds);
  }

  /** A method's or constructor's parameter and result types; a field's type is its result. */
  Callable signatureOf(Decl member) {
    Callable signature = signatures.get(member);
    return signature.parameters().size() == member.parameters().size()
        ? signature
        : new Callable(Collections.nCopies(member.parameters().size(), Type.UNKNOWN), Type.UNKNOWN);
  }

  /** Never empty. */
  List<Type> boundsOf(Decl typeParameter) {
    List<Type> found = bounds.get(typeParameter);
    return found.isEmpty() ? List.of(symbols.classPath.object()) : found;
  }

  Type of(@Nullable Node node) {
    if (node == null) {
      return Type.UNKNOWN;
    }
    return switch ((JavaOp) node.op()) {
      case TYPE, BINARY_TYPE, MEMBER_TYPE -> named(node);
      case PRIMITIVE -> Primitive.of(node);
      case ARRAY_TYPE -> new ArrayOf(of(node.child(0)));
      case WILDCARD ->
          node.children().isEmpty() ? Wildcard.ANY : new Wildcard(of(node.child(0)), null);
      case SUPER_WILDCARD -> new Wildcard(null, of(node.child(0)));
      case INTERSECTION -> Intersection.of(all(node.children()));
      case UNION -> symbols.common.lub(all(node.children()));
      default -> Type.UNKNOWN;
    };
  }

  List<Type> all(List<Node> nodes) {
    var types = new Type[nodes.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = of(nodes.get(i));
    }
    return List.of(types);
  }

  /** JLS 4.6. */
  Type erasure(Type type) {
    Type current = type;
    for (int i = 0; i < LONGEST_CHAIN_OF_BOUNDS; i++) {
      if (current instanceof Variable variable) {
        current = boundsOf(variable.parameter()).get(0);
      } else if (current instanceof Named named) {
        return named.arguments().isEmpty() ? named : new Named(named.decl());
      } else if (current instanceof Absent absent) {
        return absent.with(List.of());
      } else if (current instanceof ArrayOf array) {
        // An array is no variable's bound, unless the code is wrong and it may be its own.
        return i == 0 ? new ArrayOf(erasure(array.element())) : Type.UNKNOWN;
      } else if (current instanceof Captured || current instanceof Intersection) {
        current = symbols.supertypes.classesOf(current).get(0);
        if (current instanceof ArrayOf) {
          return current;
        }
      } else {
        return current;
      }
    }
    return Type.UNKNOWN;
  }

  private Type named(Node node) {
    Type type = symbols.names.resolve(node);
    List<Node> parts = node.children();
    List<Type> arguments =
        all(node.is(JavaOp.MEMBER_TYPE) ? parts.subList(1, parts.size()) : parts);
    if (type instanceof Absent absent) {
      return absent.with(arguments);
    }
    if (!(type instanceof Named named)) {
      return type;
    }
    Decl decl = named.decl();
    int wanted = JavaTypes.parametersOf(decl).size();
    if (wanted == 0 || (arguments.isEmpty() && !decl.typeParameters().isEmpty())) {
      return named;
    }
    if (arguments.size() == wanted) {
      return new Named(decl, arguments);
    }
    var all = new ArrayList<>(arguments);
    all.addAll(outerArguments(node, decl));
    if (all.isEmpty()) {
      return named;
    }
    return new Named(decl, all.size() == wanted ? all : Collections.nCopies(wanted, Type.UNKNOWN));
  }

  /** The type arguments of the class around an inner class, as written or as they are in scope. */
  List<Type> outerArguments(Node name, Decl inner) {
    Decl outer = JavaTypes.outerOf(inner);
    if (outer == null) {
      return List.of();
    }
    if (name.is(JavaOp.MEMBER_TYPE)) {
      Named seen = symbols.supertypes.asSuper(of(name.child(0)), outer);
      return seen == null ? List.of() : seen.arguments();
    }
    Decl around = Scopes.around(name, DeclKind::isType);
    for (Decl each = around; each != null; each = Scopes.around(each, DeclKind::isType)) {
      if (each == outer) {
        return JavaTypes.thisType(outer).arguments();
      }
    }
    // In a class's header its own supertypes are still being worked out, and are not in scope.
    Decl first =
        around != null && around == name.enclosing()
            ? Scopes.around(around, DeclKind::isType)
            : around;
    for (Decl each = first; each != null; each = Scopes.around(each, DeclKind::isType)) {
      Named seen = symbols.supertypes.of(each).classes().get(outer);
      if (seen != null) {
        return seen.arguments();
      }
    }
    return Collections.nCopies(JavaTypes.parametersOf(outer).size(), Type.UNKNOWN);
  }

  private Callable readSignature(Decl member) {
    List<Decl> declared = member.parameters();
    var parameters = new Type[declared.size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = of(declared.get(i).type());
    }
    return new Callable(List.of(parameters), of(member.type()));
  }

  private List<Type> readBounds(Decl typeParameter) {
    return all(typeParameter.supertypes());
  }
}
