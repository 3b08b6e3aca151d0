package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Valid Java that the grammar rejects, and files that are broken. */
class JavaSyntaxTest {
  @Test
  void annotatedVarargsKeepTheirParameter() {
    assertBindings(
        """
        --- A.java
        class A {
          void /*def all*/put(A @Nullable ... all) { all[0]./*to none*/put(); }
          void /*def none*/put() {}
          void f() { /*to all*/put(this, this); }
        }
        """);
  }

  @Test
  void newerPatternsAreRead() {
    assertBindings(
        """
        --- A.java
        class Shapes { record Pair(A left, Object right) {} }
        class A {
          void /*def run*/run() {}
          void f(Object o) {
            switch (o) {
              case Shapes.Pair(var a, Shapes.Pair(var b, var c)) -> b./*to run*/run();
              case final A a -> a./*to run*/run();
              case String _, Integer _ -> /*to run*/run();
              default -> {}
            }
          }
        }
        """);
  }

  @Test
  void statementsMayPrecedeAConstructorCall() {
    assertBindings(
        """
        --- A.java
        class A {
          /*def sized*/A(int n) {}
          A(String text) {
            int n = text.length();
            /*to sized*/this(n);
          }
        }
        """);
  }

  @Test
  void compactSourceFileImportsModules() {
    assertBindings(
        """
        --- Main.java
        import module java.sql;
        record Item() { void /*def close*/close() {} }
        List<Item> items = new ArrayList<>();
        void /*def help*/help(Connection connection) {
          connection./*external*/close();
        }
        void main() {
          /*to help*/help(null);
          items.get(0)./*to close*/close();
        }
        """);
  }

  @Test
  void fileThatIsCutShortKeepsItsClass() {
    assertBindings(
        """
        --- p/A.java
        package p;
        class A {
          void /*def run*/run() {}
          void f() {
            if (true) {
              /*to run*/run();
        --- p/B.java
        package p;
        class B { void f(A a) { a./*to run*/run(); } }
        """);
  }

  @Test
  void cyclesEnd() {
    assertBindings(
        """
        --- A.java
        class A<T extends U, U extends T> extends B { T t; void /*def run*/run() {} }
        class B extends A<B, B> implements B.Missing {
          void f(A<?, ?> a) {
            a./*to run*/run();
            a.t./*possible*/run();
          }
        }
        """);
  }

  @Test
  void aRecordPatternCallsTheAccessors() {
    assertBindings(
        """
        --- A.java
        record Point(int x) { public int /*def x*/x() { return 1; } }
        class A { boolean f(Object o) { return o instanceof Point(int /*to x*/x); } }
        """);
  }
}
