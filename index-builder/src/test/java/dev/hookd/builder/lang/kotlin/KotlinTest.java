package dev.hookd.builder.lang.kotlin;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class KotlinTest {
  @Test
  void importsAndMembersDecideUnlessAReceiverIsImplicit() {
    assertBindings(
        """
        --- Tax.kt
        package tax
        fun /*def vat*/vat(net: Int, then: () -> Unit) = net
        --- Cart.kt
        package shop
        import tax.vat as levy
        class Cart {
          fun /*def clear*/clear() {}
          fun run(items: List<Int>) {
            /*to vat*/levy(1) { }
            items.forEach { /*to clear*/clear() }
            items.apply { /*possible*/clear() }
            items /*possible*/zip items
            Cart./*to empty*/empty()
          }
          fun List<Int>.reset() = /*possible*/clear()
          companion object {
            fun /*def empty*/empty() = 0
          }
        }
        """);
  }

  @Test
  void aMemberMayGiveWayToAnOuterOverload() {
    assertBindings(
        """
        --- A.kt
        fun put(a: String) {}
        class A {
          fun put(a: Int) {}
          fun run() = /*possible*/put("a")
        }
        """);
  }

  @Test
  void callsCrossBetweenKotlinAndJava() {
    var bound =
        assertBindings(
            """
        --- tax.kt
        package shop
        fun vat(net: Int) = net
        fun rename(user: User) {
          user.name = user.nick
        }
        --- Till.java
        package app;
        import shop.*;
        class Till { int ring() { return TaxKt./*possible*/vat(1); } }
        """);
    assertEquals(List.of("rename"), bound.callersOf("setName"));
    assertEquals(List.of("rename"), bound.callersOf("getNick"));
  }
}
