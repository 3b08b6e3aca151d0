package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

/** Names: packages, imports, nesting, locals and patterns. */
class JavaScopesTest {
  @Test
  void everyFormOfImportIsFollowed() {
    assertBindings(
        """
        --- a/Util.java
        package a;
        public class /*def util*/Util {
          public static final int /*def max*/MAX = 1;
          public static void /*def one*/one() {}
          public static class Nested { public static void /*def nested*/run() {} }
        }
        --- b/Util.java
        package b;
        public class Util { public static void /*def other*/one() {} }
        --- c/Single.java
        package c;
        import a./*to util*/Util;
        import b.*;
        import static a.Util./*to max*/MAX;
        class Single {
          int f() {
            Util./*to one*/one();
            b.Util./*to other*/one();
            return /*to max*/MAX;
          }
        }
        --- c/OnDemand.java
        package c;
        import static a./*to util*/Util.*;
        class OnDemand {
          void f() {
            /*to one*/one();
            Nested./*to nested*/run();
          }
        }
        """);
  }

  @Test
  void innermostClassWithTheNameWins() {
    assertBindings(
        """
        --- Outer.java
        class Base { void /*def inherited*/run() {} }
        class Outer {
          void /*def outer*/run() {}
          class Inner extends Base {
            void f() {
              /*to inherited*/run();
              Outer.this./*to outer*/run();
            }
          }
        }
        """);
  }

  @Test
  void inheritedFieldHidesCapturedLocal() {
    assertBindings(
        """
        --- A.java
        class Cart { void /*def cart*/clear() {} }
        class Cache { void /*def cache*/clear() {} }
        class Holder { Cache items; }
        class A {
          void f(Cart items, Cart other) {
            new Holder() {
              void g() {
                items./*to cache*/clear();
                other./*to cart*/clear();
              }
            };
          }
        }
        """);
  }

  @Test
  void patternVariableIsInScopeOnlyWhereItMatched() {
    assertBindings(
        """
        --- A.java
        class Cart { boolean /*def cart*/clear() { return true; } }
        class Cache { boolean /*def cache*/clear() { return true; } }
        class A {
          Cache it;
          void f(Object o) {
            if (o instanceof Cart it && it./*to cart*/clear()) {
            } else {
              it./*to cache*/clear();
            }
            it./*to cache*/clear();
            if (!(o instanceof Cart it)) return;
            it./*to cart*/clear();
          }
        }
        """);
  }

  @Test
  void localClassesOfOneNameAreToldApart() {
    assertBindings(
        """
        --- A.java
        class A {
          void f() {
            {
              class Step { void /*def first*/run() {} }
              new Step()./*to first*/run();
            }
            class Step { void /*def second*/run() {} }
            new Step()./*to second*/run();
          }
        }
        """);
  }

  @Test
  void recordsAndEnumsHaveTheirImpliedMembers() {
    assertBindings(
        """
        --- A.java
        record /*def point*/Point(
            Unit /*def unit*/unit) {}
        record Box<T>(T content) {
          /*def box*/Box {}
        }
        enum Unit { /*def inch*/INCH; int /*def size*/size() { return 1; } }
        class A {
          int f(Box<Unit> box) {
            var point = new /*to point*/Point(Unit./*external*/values()[0]);
            new /*to box*/Box<>(point).content()./*to unit*/unit();
            if (box instanceof Box(var inside)) inside./*to size*/size();
            return switch (Unit.valueOf("")) { case /*to inch*/INCH -> 1; };
          }
        }
        """);
  }

  @Test
  void superCallsAndConstructorsAreBound() {
    assertBindings(
        """
        --- A.java
        interface /*def face*/Face { default void /*def face_run*/run() {} }
        class Base {
          /*def by_int*/Base(int n) {}
          /*def by_text*/Base(String s) {
            /*to by_int*/this(1);
          }
          public void /*def base_run*/run() {}
          class /*def part*/Part {}
        }
        class A extends Base implements Face {
          A() { /*to by_text*/super(""); }
          public void run() {
            super./*to base_run*/run();
            Face.super./*to face_run*/run();
            new /*to face*/Face() {};
            new /*to by_int*/Base(1) {};
            this.new /*to part*/Part();
          }
        }
        """);
  }

  @Test
  void callsInsideAnUnusedConcatenationAreKept() {
    assertBindings(
        """
        --- A.java
        class A {
          int /*def size*/size() { return 0; }
          void f(String text) {
            text += " " + /*to size*/size();
          }
        }
        """);
  }

  @Test
  void anUnseenBaseMayHideAnOuterMethod() {
    assertBindings(
        """
        --- app/Checks.java
        package app;
        public class Checks { public static void /*def check*/check() {} }
        --- Outer.java
        import static app.Checks.check;
        import io.vendor.*;
        class Outer {
          void /*def flush*/flush() {}
          void /*def all*/flushAll() {}
          void /*def rows*/flushPendingRows() {}
          void /*def save*/save(Outer other) {}
          class Sub extends Widget {
            void run() {
              /*possible*/flush();
              /*possible*/flushAll();
              /*to rows*/flushPendingRows();
              /*to save*/save(null);
              /*to check*/check();
              Outer.this./*to flush*/flush();
            }
          }
          class Ear implements Listener {
            void hear() {
              /*possible*/flush();
              /*to all*/flushAll();
            }
          }
          class Known extends Thread { public void run() { /*to flush*/flush(); } }
          Object anonymous = new Widget() { void run() { /*possible*/flushAll(); } };
        }
        """);
  }
}
