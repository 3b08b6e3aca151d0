package dev.hookd.builder.lang.php;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class PhpTest {
  @Test
  void namespacesUsesAndTheCurrentClassDecideACall() {
    assertBindings(
        """
        --- Priced.php
        <?php
        namespace Shop;
        function /*def vat*/vat() {}
        class Priced {
          function /*def make*/__construct() {}
          function /*def priced*/total() {}
        }
        --- Cart.php
        <?php
        namespace App;
        use Shop\\Priced as Base;
        use function Shop\\vat;
        class Cart extends Base {
          function /*def own*/vat() {}
          function /*inherits priced*/total($other) {
            parent::/*to priced*/total();
            /*to vat*/vat();
            $this->/*to own*/vat();
            $other->/*possible*/vat();
            array_map([$other, '/*possible*/vat'], []);
            new /*to make*/Base();
            new \\Vendor\\/*external*/Priced();
          }
        }
        """);
  }
}
