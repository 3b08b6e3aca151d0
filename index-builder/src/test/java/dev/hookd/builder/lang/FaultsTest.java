package dev.hookd.builder.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.builder.testing.Bindings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Java, Python, Go and Rust report as certainly wrong, and what only looks so. */
class FaultsTest {
  private static List<String> faultsOf(String program) {
    return Bindings.of(program).sites().stream()
        .filter(site -> site.fault() != null)
        .map(site -> site.line() + " " + site.name() + " " + site.fault())
        .toList();
  }

  @Test
  void javaInheritsFromObjectWhatAnInterfaceDeclaresAgain() {
    assertEquals(
        List.of("3 clone MISSING_METHOD", "3 name MISSING_METHOD"),
        faultsOf(
            """
            --- Policy.java
            interface Policy { boolean equals(Object other); Object clone(); String name(); }
            class Whole implements Policy { public Object clone() {} public String name() {} }
            class Partial implements Policy { public String name(int other) {} }
            """));
  }

  @Test
  void python() {
    assertEquals(
        List.of(
            "2 gone MISSING",
            "13 pay TOO_FEW_ARGUMENTS",
            "14 pay KEYWORD",
            "15 area MISSING_METHOD",
            "16 nope MISSING"),
        faultsOf(
            """
            --- lib.py
            def pay(to, *, note=""): ...
            --- use.py
            import abc, pytest
            from lib import pay, gone
            class Shape(abc.ABC):
                @abc.abstractmethod
                def area(self): ...
            class Blob(Shape): ...
            class Disc(Shape):
                area = 3
            class Plain:
                @abc.abstractmethod
                def area(self): ...
            pay(*[]); Disc(); Plain()
            pay()
            pay(1, memo="")
            Blob()
            Disc().nope()
            with pytest.raises(TypeError): Blob()
            """));
  }

  @Test
  void pythonCallsThatOnlyLookWrong() {
    assertEquals(
        List.of(),
        faultsOf(
            """
            --- a.py
            from typing import overload
            @overload
            def engine(*, fast: bool): ...
            @overload
            def engine(url, *, fast: bool): ...
            def engine(url="", *, fast=False): ...
            class Mixin:
                def hidden(self): ...
                def show(self): self.hidden(initial=True)
                def check(name): ...
                check = staticmethod(check)
            class Field(Mixin):
                widget = Mixin
                def hidden(self, initial=False):
                    self.widget.show()
                    self.check("a")
            engine()
            """));
  }

  @Test
  void go() {
    assertEquals(
        List.of("5 pay TOO_FEW_ARGUMENTS", "6 pay RESULT_COUNT", "7 gone MISSING"),
        faultsOf(
            """
            --- a.go
            package p
            func pay(to int, notes ...string) (int, error)
            func run() (int, error) {
              pay(pair()); pay(1, "a", "b")
              pay()
              n := pay(1)
              gone(n)
              return pay(1)
            }
            func pair() (int, string)
            """));
  }

  @Test
  void rust() {
    assertEquals(
        List.of("4 area MISSING_METHOD", "7 pay TOO_FEW_ARGUMENTS", "8 secret NOT_VISIBLE"),
        faultsOf(
            """
            --- src/bank.rs
            pub fn pay(to: u8) {}
            fn secret() {}
            mod inner;
            --- src/bank/inner.rs
            fn run() { super::secret() }
            --- src/lib.rs
            mod bank;
            trait Shape { fn area(&self); fn name(&self) {} }
            struct Blob; struct Disc;
            impl Shape for Blob {}
            impl Shape for Disc { delegate!(area); }
            fn run() {
                bank::pay();
                bank::secret();
                Disc.from_the_macro();
            }
            """));
  }
}
