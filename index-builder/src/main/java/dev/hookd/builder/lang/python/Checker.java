package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Project;

/** The parts of the binder. Python's rules are mutually recursive, so each part can reach all. */
final class Checker {
  final Project project;
  final Modules modules;
  final Names names;
  final Classes classes;
  final Members members;
  final Annotations annotations;
  final Values values;
  final Variables variables;
  final Narrowing narrowing;
  final Functions functions;
  final Decorators decorators;
  final Calls calls;
  final Inference inference;
  final Operators operators;
  final Stubs stubs;
  final Referents referents;
  final Constants constants;
  final StoredFunctions storedFunctions;
  final DjangoModels models;
  final Fixtures fixtures;
  final Views views;

  Checker(Project project) {
    this.project = project;
    stubs = new Stubs(project);
    modules = new Modules(project, stubs);
    names = new Names(project, modules, stubs);
    classes = new Classes(this, project);
    members = new Members(this, project);
    annotations = new Annotations(this, project);
    values = new Values(this, project);
    variables = new Variables(this, project);
    narrowing = new Narrowing(this, project);
    functions = new Functions(this, project);
    decorators = new Decorators(this, project);
    calls = new Calls(this);
    inference = new Inference(this);
    operators = new Operators(this);
    referents = new Referents(this, project);
    constants = new Constants(this, project);
    storedFunctions = new StoredFunctions(this, project);
    models = new DjangoModels(this);
    fixtures = new Fixtures(this, project);
    views = new Views(this);
  }
}
