package dev.hookd.builder.lang.ruby;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class RubyTest {
  @Test
  void aNameThatIsNoLocalIsACall() {
    assertBindings(
        """
        --- priced.rb
        class Priced
          attr_accessor :net
          def /*def make*/initialize; end
          def /*def priced*/total; end
          def self./*def side*/total; end
        end
        --- cart.rb
        class Cart < Priced
          def /*inherits priced*/total
            /*to priced*/super
          end
          def run(total)
            total + /*to fee*/fee
            instance_eval { /*possible*/fee }
            items.each { /*to fee*/fee }
            items.map(&:/*possible*/fee)
            Priced./*to side*/total
            /*to make*/Priced.new
          end
        end
        --- fees.rb
        class Cart
          def /*def fee*/fee; end
        end
        """);
  }

  @Test
  void aMethodThatIsDefinedTwiceIsUndecided() {
    var bound =
        assertBindings(
            """
        --- a.rb
        class Cart
          def fee; end
          def run = /*possible*/fee
        end
        --- a_spec.rb
        class Cart
          def fee; end
        end
        it "adds tax" do
          /*possible*/vat 1
        end
        """);
    assertEquals(List.of("it \"adds tax\""), bound.callersOf("vat"));
  }
}
