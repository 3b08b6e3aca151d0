package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The signatures of the built-in objects, and of the packages through which types often flow. */
final class Library {
  private static final Map<String, String> PACKAGES =
      Map.ofEntries(
          Map.entry("react", "react.d.ts"),
          Map.entry("preact/hooks", "react.d.ts"),
          Map.entry("preact/compat", "react.d.ts"),
          Map.entry("@testing-library/react", "testing-library.d.ts"),
          Map.entry("@tanstack/react-query", "react-query.d.ts"),
          Map.entry("zustand", "zustand.d.ts"),
          Map.entry("@angular/core", "angular.d.ts"),
          Map.entry("vue", "vue.d.ts"),
          Map.entry("rxjs", "rxjs.d.ts"),
          Map.entry("rxjs/operators", "rxjs.d.ts"));

  private final Project project;
  private final Decl globals;

  Library(Project project) {
    this.project = project;
    globals = Objects.requireNonNull(project.library("globals.d.ts")).module();
  }

  List<Decl> globals(String name) {
    return globals.members(name);
  }

  @Nullable FileFacts module(String specifier) {
    String resource = PACKAGES.get(specifier);
    return resource == null ? null : project.library(resource);
  }

  /** The built-in interface of this name. */
  Decl type(String name) {
    return globals.members(name).get(0);
  }

  Named instance(String name, Type... arguments) {
    return new Named(type(name), List.of(arguments));
  }

  Named arrayOf(Type element) {
    return instance("Array", element);
  }

  static boolean is(Type type, String name) {
    return type instanceof Named named
        && named.decl().file().isLibrary()
        && named.decl().name().equals(name);
  }
}
