package dev.hookd.builder.lang.scala;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class ScalaTest {
  @Test
  void aMethodIsCalledWithOrWithoutParentheses() {
    assertBindings(
        """
        --- Tax.scala
        package tax
        object Tax {
          def /*def vat*/vat(net: Int) = net
          def /*def apply*/apply() = 0
        }
        --- Cart.scala
        package shop
        import tax.Tax
        trait Priced { def /*def net*/net: Int }
        class Cart extends Priced {
          def total(other: Cart) = {
            Tax /*to vat*/vat /*to net*/net
            other./*possible*/net
            other /*possible*/plus 1
            /*to apply*/Tax()
            List(1).map(net => net)
          }
        }
        """);
  }
}
