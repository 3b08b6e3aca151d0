package dev.hookd.builder.lang.php;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import org.junit.jupiter.api.Test;

class PhpTest {
  @Test
  void namespacesUsesAndTheCurrentClassDecideACall() {
    assertBindings(
        """
        --- composer.json
        {"require": {"vendor/prices": "1"}}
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

  @Test
  void declaredDocumentedAndConstructedTypesDecideACall() {
    assertBindings(
        """
        --- a.php
        <?php
        class Van { function /*def van*/go(): static {} static function /*def hire*/hire() { return new Van(); } }
        class Bus { function /*def bus*/go() {} }
        class Depot {
          private $kept;
          /** @var Bus[] */
          private array $buses;
          function __construct(private ?Van $van, Bus $bus) { $this->kept = $bus; }
          /** @param T $any */
          function run(Van $swapped, Van|Bus $either, $any, \\Lib\\Car $car) {
            $this->van?->/*to van*/go()
              ->/*to van*/go();
            $this->kept->/*to bus*/go();
            foreach ($this->buses as $bus) { $bus->/*to bus*/go(); }
            $hired = Van::/*to hire*/hire();
            array_map(fn () => $hired->/*to van*/go(), []);
            $swapped = new Bus();
            $swapped->/*possible*/go();
            $either->/*possible*/go();
            $any->/*possible*/go();
            $car->/*external*/go();
          }
        }
        $top = new Van();
        $top->/*to van*/go();
        function apart() { $top->/*possible*/go(); }
        """);
  }

  @Test
  void aValueMayHaveWhatOnlyASubclassOrATraitsUserDeclares() {
    assertBindings(
        """
        --- a.php
        <?php
        class Base extends \\Lib\\Model { function run() { $this->/*possible*/hook(); $this->/*external*/save(); } }
        class Sub extends Base { function hook() { parent::/*external*/hook(); } }
        class Other { function save() {} function /*def plain*/tag() {} }
        trait Tags { function /*inherits plain*/tag() { $this->/*possible*/save(); } }
        class Tagged extends Other { use Tags; }
        function take(\\Lib\\Model $model) { $model->/*possible*/hook(); }
        """);
  }
}
