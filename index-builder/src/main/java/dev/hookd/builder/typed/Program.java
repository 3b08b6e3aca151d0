package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Project;
import java.util.function.Function;

/** The engine's parts for one language and one round of binding. Each asks the others. */
public final class Program {
  public final Project project;
  public final Dialect dialect;
  public final Symbols symbols;
  public final Names names;
  public final DeclaredTypes types;
  public final Hierarchy hierarchy;
  public final Members members;
  public final Conversions conversions;
  public final Typer typer;
  public final Contexts contexts;
  public final Callees callees;
  public final Overloads overloads;
  public final Calls calls;
  public final Overrides overrides;
  final LostPaths lost;

  Program(Project project, Function<Program, Dialect> newDialect) {
    this.project = project;
    dialect = newDialect.apply(this);
    symbols = new Symbols(this);
    names = new Names(this);
    types = new DeclaredTypes(this);
    hierarchy = new Hierarchy(this);
    members = new Members(this);
    conversions = new Conversions(this);
    typer = new Typer(this);
    contexts = new Contexts(this);
    callees = new Callees(this);
    overloads = new Overloads(this);
    calls = new Calls(this);
    overrides = new Overrides(this);
    lost = new LostPaths(this);
  }

  public boolean has(Rule rule) {
    return dialect.has(rule);
  }
}
