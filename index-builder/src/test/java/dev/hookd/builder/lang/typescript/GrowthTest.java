package dev.hookd.builder.lang.typescript;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.hookd.builder.InMemory;
import dev.hookd.builder.testing.Programs;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.Confidence;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Ten times the input costs at most fifteen times the memory that is allocated, and that is stored.
 */
class GrowthTest {
  private static final int SMALL = 250;

  /** A line that starts with a plus is repeated, with its number for the hash sign. */
  enum Form {
    BARREL(
        """
        --- index.ts
        export * from "lodash";
        +export * from "./m#";
        +--- m#.ts;;import { f0, chunk } from "./index"; export function f#() { f0(); chunk(); }
        +--- use#.ts;;import { f# } from "."; f#();
        """),
    BARREL_OF_BARRELS(
        """
        --- tsconfig.json
        {"compilerOptions": {"paths": {"@/*": ["./*"]}}}
        --- index.ts
        +export * from "@/m#";
        +--- m#/index.ts;;export * from "./code.js";
        +--- m#/code.ts;;import { g# as own } from ".."; export function g#() {} own();
        """),
    ROUTERS(
        """
        --- app.ts
        import express from "express"; const app = express();
        +import r# from "./r#"; app.use("/p#", r#);
        +--- r#.ts;;import { Router } from "express"; export default Router().use(auth).get("/", f);
        """),
    COMPONENTS(
        """
        --- nuxt.config.ts
        export default {};
        --- app.vue
        <template>
        +<Item# v-for="x in list" @click="use#(x)"></Item#>
        </template>
        +--- components/Item#.vue;;<script setup>use#()</script>
        +--- composables/c#.ts;;export function use#() {}
        """),
    UNION_OF_SHAPES(
        """
        --- a.ts
        +interface A# { kind: "k#"; run(): void; own#(): void }
        type U =
        +  | A#
        function all(u: U) { switch (u.kind) {
        +  case "k#": u.own#(); break;
        } }
        +function f#(u: U) { u.run(); if (u.kind === "k#") u.own#(); }
        """),
    UNION_OF_LITERALS(
        """
        --- a.ts
        type U =
        +  | "k#"
        const table = {
        +  k#() {},
        };
        function pick<T extends U>(u: T, key: keyof typeof table) { return table[key]; }
        +function f#(u: U) { pick("k#", "k#")(); table[u](); }
        """),
    REASSIGNED_LOCAL(
        """
        --- a.ts
        class A { next() { return new B(); } }
        class B { next() { return new A(); } }
        function f() {
          let x: A | B = new A();
          let y;
          while (x) {
        +   x = x.next(); y = new A(); y.next(); [1].map(() => y.next()); if (x) { y = new B(); }
          }
        }
        """),
    REDECLARED_VARIABLE(
        """
        --- a.js
        class A { constructor() {
        +  this.b = new A(); this.b.go();
        } go() {} }
        function f() {
        +  var x = new A(); x.go();
        }
        """),
    CHAIN_OF_TESTS(
        """
        --- a.ts
        +class A# { go() {} }
        function f(x: unknown) {
          if (!x) {}
        + else if (x instanceof A#) { x.go(); }
        }
        """),
    ASSIGNED_EXPORTS(
        """
        --- a.js
        function A() {}
        +A.prototype.m# = function () { this.m0(); }; exports.f# = function () { new A().m#(); };
        +--- use#.js;;require("./a").f#();
        """);

    private final String template;

    Form(String template) {
      this.template = template;
    }

    Map<String, String> files(int size) {
      var text = new StringBuilder();
      for (String line : template.lines().toList()) {
        for (int i = 0; i < (line.startsWith("+") ? size : 1); i++) {
          text.append(line.replaceFirst("^\\+", "").replace("#", "" + i).replace(";;", "\n"))
              .append('\n');
        }
      }
      return Programs.split(text.toString());
    }
  }

  private record Cost(long allocated, long stored) {}

  @ParameterizedTest
  @EnumSource(Form.class)
  void costFollowsSize(Form form) {
    Cost small = costOf(form.files(SMALL));
    Cost large = costOf(form.files(SMALL * 10));

    assertTrue(large.allocated <= small.allocated * 15, small + " grew to " + large);
    assertTrue(large.stored <= small.stored * 15, small + " grew to " + large);
  }

  @Test
  void aWideBarrelBindsAsANarrowOneDoes() {
    for (Form form : List.of(Form.BARREL, Form.BARREL_OF_BARRELS)) {
      long bound =
          InMemory.bind(form.files(SMALL)).values().stream()
              .flatMap(file -> file.graph().sites().stream())
              .filter(
                  each ->
                      each.site().kind().isCall() && each.site().confidence() == Confidence.EXACT)
              .count();
      assertEquals(form == Form.BARREL ? 2 * SMALL : SMALL, bound);
    }
  }

  private static Cost costOf(Map<String, String> files) {
    long before = allocated();
    var bound = InMemory.bind(files).values();
    long allocated = allocated() - before;
    var reads = new ByteWriter(64);
    bound.forEach(file -> file.reads().writeTo(reads, bound.size()));
    long sites = bound.stream().mapToLong(file -> file.graph().sites().size()).sum();

    return new Cost(allocated, reads.size() + sites);
  }

  private static long allocated() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("worker"))
        .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getId()))
        .sum();
  }
}
