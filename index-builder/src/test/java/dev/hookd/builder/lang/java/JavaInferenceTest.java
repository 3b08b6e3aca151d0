package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Types that are not written: generics, lambdas and method references. */
class JavaInferenceTest {
  @Test
  void typesFlowThroughStreamsAndCollectors() {
    assertBindings(
        """
        --- A.java
        import java.util.*;
        import java.util.stream.*;
        class Item {
          String /*def name*/name() { return ""; }
          Price /*def price*/price() { return null; }
        }
        class Price { int /*def cents*/cents() { return 0; } }
        class A {
          void f(List<? extends Item> items) {
            var prices = items.stream().collect(Collectors.toMap(
                Item::/*to name*/name,
                item -> item./*to price*/price()));
            prices.get("")./*to cents*/cents();
            for (var entry : prices.entrySet()) entry.getValue()./*to cents*/cents();
            prices.entrySet().stream().map(Map.Entry::getValue).forEach(p -> p./*to cents*/cents());
          }
        }
        """);
  }

  @Test
  void targetTypeReachesANestedLambda() {
    assertBindings(
        """
        --- A.java
        import java.util.*;
        class A {
          int /*def rank*/rank() { return 0; }
          Comparator<A> order = Comparator.nullsFirst(Comparator.comparing(a -> a./*to rank*/rank()));
        }
        """);
  }

  @Test
  void wildcardKeepsTheDeclaredBound() {
    assertBindings(
        """
        --- A.java
        class Builder<B extends Builder<B>> { B /*def step*/step() { return null; } }
        class A {
          void f(Builder<?> builder) {
            builder./*to step*/step()
                ./*to step*/step();
          }
        }
        """);
  }

  @Test
  void innerClassSeesTheArgumentsOfItsOuterClass() {
    assertBindings(
        """
        --- A.java
        class Table<V> { class Row { V value; } Row first() { return null; } }
        class A extends Table<A> {
          void /*def run*/run() {}
          void f(Row row, Table<A> table) {
            row.value./*to run*/run();
            table.first().value./*to run*/run();
          }
        }
        """);
  }

  @Test
  void membersOfARawTypeAreErased() {
    assertBindings(
        """
        --- A.java
        class Box<T> { java.util.List<String> names; }
        class A {
          void /*def any*/put(Object o) {}
          void put(String s) {}
          void f(Box raw) { /*to any*/put(raw.names.get(0)); }
        }
        """);
  }

  @Test
  void branchesMeetInTheirCommonSupertype() {
    assertBindings(
        """
        --- A.java
        interface Shape { void /*def draw*/draw(); }
        class Dot implements Shape { public void draw() {} }
        class Line implements Shape { public void draw() {} }
        class A {
          void f(boolean b) {
            (b ? new Dot() : new Line())./*to draw*/draw();
            java.util.List.of(new Dot(), new Line()).get(0)./*to draw*/draw();
          }
        }
        """);
  }

  @Test
  void aPrimitiveIsNoReceiverForAReference() {
    assertBindings(
        """
        --- java/lang/Double.java
        package java.lang;
        public class Double {
          public boolean isNaN() { return false; }
          public static boolean /*def given*/isNaN(double d) { return false; }
          java.util.function.DoublePredicate test = Double::/*to given*/isNaN;
        }
        """);
  }

  @Test
  void overloadedReferenceIsChosenByItsTarget() {
    assertBindings(
        """
        --- A.java
        import java.util.function.*;
        class A {
          /*def empty*/A() {}
          /*def named*/A(String name) {}
          int /*def own*/size() { return 0; }
          static int /*def of_text*/size(String s) { return 0; }
          Supplier<A> make = /*to empty*/A::new;
          Function<String, A> parse = /*to named*/A::new;
          ToIntFunction<A> measure = A::/*to own*/size;
          ToIntFunction<String> count = A::/*to of_text*/size;
        }
        """);
  }
}
