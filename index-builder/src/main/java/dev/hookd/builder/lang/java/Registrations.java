package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Declared;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says what may call a definition because of an annotation, or of a name that the JVM knows. */
final class Registrations {
  private static final Set<String> GENERATING = JavaLanguage.FRAMEWORKS.words("generating");
  private static final Set<String> LISTENERS = JavaLanguage.FRAMEWORKS.words("listeners");
  private static final Set<String> OF_SERIALIZATION =
      Set.of("readObject", "readObjectNoData", "readResolve", "writeObject", "writeReplace");

  private static final Framework BEANS = JavaLanguage.FRAMEWORKS.named("java-beans");

  private Registrations() {}

  static void report(Decl decl, Declared dependencies, Edges out) {
    if (!decl.kind().isFunction() && !decl.kind().isType()) {
      return;
    }
    Optional<String> own = markAmong(decl.annotations());
    Optional<String> mark = own.isPresent() ? own : markAround(decl);
    if (mark.isPresent()) {
      out.registeredBy(decl, "@" + mark.get());
    }
    if (decl.kind() == DeclKind.METHOD && OF_SERIALIZATION.contains(decl.name())) {
      out.calledBy(decl, new UnwrittenCaller.Platform("Java's serialization"));
    } else if (decl.kind() == DeclKind.METHOD
        && decl.name().equals("main")
        && !Modifier.PRIVATE.isOn(decl)) {
      out.calledBy(decl, new UnwrittenCaller.Platform("the Java launcher"));
    } else if (isAccessor(decl) && dependencies.isFor(BEANS, decl.file().path())) {
      out.calledBy(decl, new UnwrittenCaller.Convention("reflection on bean properties"));
    }
  }

  /** A public getter or setter of a field of its class. */
  private static boolean isAccessor(Decl method) {
    String name = method.name();
    int start =
        name.startsWith("is") ? 2 : name.startsWith("get") || name.startsWith("set") ? 3 : 0;
    Decl type = method.owner();
    if (start == 0
        || start == name.length()
        || type == null
        || !Modifier.PUBLIC.isOn(method)
        || method.parameters().size() != (name.startsWith("set") ? 1 : 0)) {
      return false;
    }
    String property = Character.toLowerCase(name.charAt(start)) + name.substring(start + 1);
    return !method.has(Flag.STATIC)
        && Stream.of(property, name)
            .flatMap(it -> type.members(it).stream())
            .anyMatch(it -> it.kind() == DeclKind.FIELD);
  }

  /** The first annotation that does more than describe, as {@code Bean}. */
  private static Optional<String> markAmong(List<Node> annotations) {
    for (Node annotation : annotations) {
      String name = annotation.child(0).name();
      if (!name.isEmpty()
          && Annotations.packagesOf(annotation).stream()
              .noneMatch(from -> JavaLanguage.FRAMEWORKS.isInert(from, name))) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  /** A mark on a function's class or parameter that hands the function over too. */
  private static Optional<String> markAround(Decl function) {
    Decl type = function.owner();
    if (type == null || !function.kind().isFunction()) {
      return Optional.empty();
    }
    if (function.kind() == DeclKind.CONSTRUCTOR) {
      return markAmong(type.annotations());
    }
    var around = new ArrayList<>(type.annotations());
    for (Decl parameter : function.parameters()) {
      around.addAll(parameter.annotations());
    }
    for (Node annotation : around) {
      String name = annotation.child(0).name();
      if ((GENERATING.contains(name) && !function.has(Flag.ABSTRACT)) || LISTENERS.contains(name)) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }
}
