package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** The choice among methods of one name. */
class JavaOverloadsTest {
  @Test
  void wideningComesBeforeBoxingAndBoxingBeforeVarargs() {
    assertBindings(
        """
        --- A.java
        class A {
          void /*def wide*/put(long n) {}
          void /*def boxed*/put(Integer n) {}
          void /*def any*/put(Object o) {}
          void /*def many*/put(Object... all) {}
          void f(char c, Integer i, String[] texts) {
            /*to wide*/put(c + 1);
            /*to boxed*/put(i);
            /*to any*/put(1.5);
            /*to any*/put(c + "");
            /*to many*/put(texts);
            /*to many*/put(1, 2);
          }
        }
        """);
  }

  @Test
  void mostSpecificAccessibleMethodWins() {
    assertBindings(
        """
        --- a/Sink.java
        package a;
        import java.util.*;
        public class Sink {
          public <T> void /*def iterable*/add(Iterable<T> all) {}
          public <T> void /*def collection*/add(Collection<T> all) {}
          private <T> void add(List<T> all) {}
        }
        --- A.java
        class A {
          void f(a.Sink sink, java.nio.file.Path path) {
            sink./*to collection*/add(java.util.List.of(1));
            sink./*to iterable*/add(path);
          }
        }
        """);
  }

  @Test
  void lambdaChoosesByShapeAndResult() {
    assertBindings(
        """
        --- A.java
        import java.util.function.*;
        class A {
          void /*def act*/run(Runnable r) {}
          <T> void /*def get*/run(Supplier<T> s) {}
          void /*def each*/run(Consumer<String> c) {}
          void nothing() {}
          void f() {
            /*to act*/run(() -> nothing());
            /*to get*/run(() -> toString());
            /*to act*/run(() -> { toString(); });
            /*to each*/run(text -> {});
          }
        }
        """);
  }

  @Test
  void untypedArgumentLeavesOverloadsUndecided() {
    assertBindings(
        """
        --- A.java
        class A {
          void /*def text*/put(String s) {}
          void /*def number*/put(int n) {}
          void /*def pair*/put(Object o, String s) {}
          void put(Object o, Runnable r) {}
          void f(vendor.Row row) {
            /*possible*/put(row.value());
            /*to pair*/put(row.value(), "");
          }
        }
        """);
  }

  @Test
  void varargsLoseToAMethodThatIsInNoMoreDoubt() {
    assertBindings(
        """
        --- A.java
        class A {
          void /*def typed*/get(String name, Class<?> type) {}
          void get(String name, Object... more) {}
          void f(vendor.Row row) { /*to typed*/get(row.name(), A.class); }
        }
        """);
  }

  @Test
  void anonymousSubclassOfAnInnerClassHasThatClassAsItsType() {
    assertBindings(
        """
        --- A.java
        class Outer { class Solver {} }
        class A {
          void /*def solver*/use(Outer.Solver solver) {}
          void use(Runnable task) {}
          void f(Outer outer) { /*to solver*/use(outer.new Solver() {}); }
        }
        """);
  }

  @Test
  void libraryClassChoosesTheParameterThatNamesIt() {
    assertBindings(
        """
        --- A.java
        import vendor.*;
        class A {
          void /*def row*/put(Row row) {}
          void put(Table table) {}
          void put(java.util.Map<String, String> map) {}
          void f(Row row) { /*to row*/put(row); }
        }
        """);
  }

  @Test
  void lambdaCanBeTheArgumentForATypeParameter() {
    assertBindings(
        """
        --- A.java
        import java.util.List;
        import java.util.function.Consumer;
        class A {
          void /*def run*/run() {}
          List<Consumer<A>> steps = List.of(a -> a./*to run*/run());
        }
        """);
  }
}
