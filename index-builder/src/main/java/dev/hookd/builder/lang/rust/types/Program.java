package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.lang.rust.names.Library;
import dev.hookd.builder.lang.rust.names.Modules;
import dev.hookd.builder.lang.rust.names.Names;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that is known of a repository outside its bodies. Every thread shares it. */
public record Program(
    Project project,
    Library library,
    Modules modules,
    Names names,
    Signatures signatures,
    Impls impls) {

  public static Program of(Project project, Supplier<@Nullable FileFacts> standardLibrary) {
    var library = new Library(standardLibrary);
    var modules = new Modules(project);
    var names = new Names(project, library, modules);
    var signatures = new Signatures(project, library, names);
    return new Program(
        project,
        library,
        modules,
        names,
        signatures,
        new Impls(project, library, names, signatures));
  }

  public Type.Named builtIn(String name, Type... arguments) {
    return new Type.Named(library.get(name), List.of(arguments));
  }

  public Type reference(Type target, boolean mutable) {
    return builtIn(mutable ? Types.MUTABLE : Types.SHARED, target);
  }

  public Bound bound(String trait, Type... arguments) {
    return new Bound(library.get(trait), List.of(arguments), Map.of());
  }
}
