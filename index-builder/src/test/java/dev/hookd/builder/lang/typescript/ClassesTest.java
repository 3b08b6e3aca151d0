package dev.hookd.builder.lang.typescript;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class ClassesTest {
  @Test
  void receiversComeFromFieldsParametersAndReturns() {
    assertBindings(
        """
        --- main.ts
        class Db { /*def query*/query() {} }
        class Cache { query() {} }
        class Service {
          private late;
          constructor(private db: Db) { this.late = this.db; }
          get store() { return this.db; }
          async load() { return this.db; }
          async run(any: any) {
            this.db./*to query*/query();
            this.late./*to query*/query();
            this.store./*to query*/query();
            (await this.load())./*to query*/query();
            any./*possible*/query();
          }
        }
        """);
  }

  @Test
  void localsShadowFunctions() {
    assertBindings(
        """
        --- main.ts
        function /*def save*/save() {}
        function f(save: () => void) { /*external*/save(); }
        function g() {
          { const save = other; /*external*/save(); }
          /*to save*/save();
        }
        """);
  }

  @Test
  void constructorsAndSuperCallsFindTheirTargets() {
    assertBindings(
        """
        --- main.ts
        class Base {
          /*def base*/constructor() {}
          /*def run*/run() {}
          static /*def make*/make() {}
        }
        class /*def sub*/Sub extends Base {}
        class Leaf extends Base {
          constructor() { /*to base*/super(); }
          /*inherits run*/run() { super./*to run*/run(); }
        }
        new /*to base*/Base();
        new /*to sub*/Sub();
        Sub./*to make*/make();
        """);
  }

  @Test
  void overloadsAreOneFunctionWithSeveralTypes() {
    assertBindings(
        """
        --- main.ts
        class A { /*def a*/go() {} }
        class B { /*def b*/go() {} }
        function pick(key: string): A;
        function pick(key: number): B;
        function /*def pick*/pick(key: any): any {}
        /*to pick*/pick("x")./*to a*/go();
        /*to pick*/pick(1)./*to b*/go();
        """);
  }

  @Test
  void thisTypesAndMixinsKeepTheReceiver() {
    assertBindings(
        """
        --- main.ts
        class Builder { named() { return this; } }
        class Sql extends Builder { /*def where*/where() {} }
        new Sql().named()./*to where*/where();
        function Timed<T extends new (...args: any[]) => {}>(base: T) {
          return class extends base { /*def tick*/tick() {} };
        }
        class Job extends Timed(Sql) {}
        new Job()./*to tick*/tick();
        new Job()./*to where*/where();
        """);
  }

  @Test
  void implementationsAreLinkedToTheirInterfaces() {
    assertBindings(
        """
        --- main.ts
        interface /*def port*/Port {
          /*def open*/open(): void;
          /*def close*/close: () => void;
        }
        class /*inherits port*/Serial implements Port {
          /*inherits open*/open() {}
          /*inherits close*/close = () => {};
        }
        abstract class Half implements Port {}
        class Whole extends Half { /*inherits open*/open() {} }
        class Plain { /*inherits open*/open() {} }
        class Late extends Plain implements Port {}
        function /*inherits close*/close() {}
        const literal: Port = {
          /*inherits open*/open() {},
          close,
        };
        function use(ports: Partial<Port>[]) {}
        use([{ /*inherits close*/close: () => {} }]);
        const make = (): Port => ({ /*inherits open*/open() {} }) ;
        const checked = { /*inherits open*/open() {} } satisfies Port;
        """);
  }

  @Test
  void classesAndObjectsImplementWhatTheyFitWithoutNamingIt() {
    assertBindings(
        """
        --- ports.ts
        export interface Store<T> { /*def save*/save(item: T): void; size: number }
        export interface Archive { save(): void; seal(): void }
        export interface Hooks { save?(): void }
        export type Timer = { /*def tick*/tick: () => void };
        export interface Ticker { /*def own*/tick(): void; rate: number }
        --- main.ts
        import { Ticker } from './ports';
        class Disk { size = 0; /*inherits save*/save(item: string) {} }
        class Declared implements Ticker { rate = 1; /*inherits own*/tick() {} }
        const clock = { /*inherits tick*/tick() {} };
        """);
  }

  @Test
  void functionsPassedAsValuesAreReferences() {
    assertBindings(
        """
        --- main.ts
        function /*def parse*/parse() {}
        class Form {
          /*def submit*/submit() {}
          wire() { return this./*to submit*/submit.bind(this); }
        }
        ["a"].map(/*to parse*/parse);
        """);
  }

  @Test
  void callsThroughAnAliasReachTheFunction() {
    assertBindings(
        """
        --- main.ts
        function /*def make*/make() {}
        function /*inherits alias*/other() {}
        export const /*def alias*/alias = other;
        /*to alias*/alias();
        function local() {
          const again = /*to make*/make;
          /*to make*/again();
        }
        """);
  }

  @Test
  void postfixChainsBelongToTheLastOperand() {
    assertBindings(
        """
        --- main.ts
        class Model { /*def count*/count<T>() { return 1; } }
        declare const model: Model | null;
        const a = 1 > model!./*to count*/count();
        const b = !model!./*to count*/count();
        const c = await model./*to count*/count<string>();
        """);
  }

  @Test
  void aDestructuredMethodIsItsTargetUnlessItHasADefault() {
    assertBindings(
        """
        --- main.ts
        interface Options { /*def ease*/ease(): void }
        function a({ ease }: Options) { /*to ease*/ease(); }
        function b({ ease = other }: Options) { /*external*/ease(); }
        """);
  }
}
