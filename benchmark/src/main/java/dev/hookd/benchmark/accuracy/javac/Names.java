package dev.hookd.benchmark.accuracy.javac;

import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** How the gold spells classes and methods. */
final class Names {
  private Names() {}

  /** A constructor goes by its class's name. */
  static String simple(Element element) {
    Element named = element.getKind() == ElementKind.CONSTRUCTOR ? owner(element) : element;
    return named.getSimpleName().toString();
  }

  static String qualified(Element element) {
    if (element instanceof PackageElement enclosing) {
      return enclosing.getQualifiedName().toString();
    }
    Element owner = element.getEnclosingElement();
    String outer = owner == null ? "" : qualified(owner);
    if (!(element instanceof TypeElement)
        && element.getKind() != ElementKind.METHOD
        && element.getKind() != ElementKind.CONSTRUCTOR) {
      return outer;
    }
    String name = simple(element);
    return (outer.isEmpty() ? "" : outer + ".") + (name.isEmpty() ? "<anonymous>" : name);
  }

  static String signature(Element element, Types types) {
    if (!(element instanceof ExecutableElement method)) {
      return qualified(element);
    }
    return method.getParameters().stream()
        .map(parameter -> ofType(types.erasure(parameter.asType())))
        .collect(Collectors.joining(",", qualified(element) + "(", ")"));
  }

  /** The class of a member. */
  static TypeElement owner(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  private static String ofType(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return ofType(array.getComponentType()) + "[]";
    }
    return type instanceof DeclaredType declared
        ? qualified(declared.asElement())
        : type.getKind().name().toLowerCase(Locale.ROOT);
  }
}
