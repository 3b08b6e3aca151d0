package dev.hookd.builder.lang.c;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class CTest {
  @Test
  void linkageAndIncludesDecideACall() {
    assertBindings(
        """
        --- tax.h
        int vat(int net);
        --- tax.c
        #include "tax.h"
        static int /*def mine*/scale(int v) { return v; }
        int /*def vat*/vat(int net) { return /*to mine*/scale(net); }
        int undeclared(void) { return 0; }
        --- other/tax.c
        int vat(int net) { return 0; }
        --- main.c
        #include "tax.h"
        static int /*def theirs*/scale(int v) { return v; }
        int run(int (*undo)(int), struct ops *ops) {
          /*to vat*/vat(/*to theirs*/scale(1));
          /*external*/undo(1);
          ops->/*possible*/scale(1);
          /*possible*/undeclared();
          return each(/*to vat*/vat);
        }
        """);
  }

  @Test
  void aMacroIsADefinitionWhoseCallsArePossible() {
    var bound =
        assertBindings(
            """
        --- a.c
        int vat(int net) { return net; }
        #define /*def gross*/GROSS(net) \\
          ((net) + /*possible*/vat(net))
        #ifdef FAST
        #define twice(x) (2 * (x))
        #else
        int twice(int x) { return 2 * x; }
        #endif
        int run(void) {
          return /*to gross*/GROSS(/*possible*/twice(1));
        }
        """);
    assertEquals(List.of("GROSS"), bound.callersOf("vat"));
  }

  @Test
  void macrosAndConditionalsHideNoFunctionOrCall() {
    var bound =
        assertBindings(
            """
        --- a.c
        BEGIN_DECLS
        API int CALLING /*def first*/first(int a) NO_THROW { return a; }
        int second(int a) {
        #if OLD
          if (a) {
        #else
          if (/*possible*/first(a)) {
        #endif
            return /*to first*/first(a);
          }
        }
        END_DECLS
        """);
    assertEquals(List.of("second", "second"), bound.callersOf("first"));
    assertEquals(11, bound.definition("second").endLine());
  }
}
