package dev.hookd.calls;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTest {
  @ParameterizedTest
  @CsvSource({
    "Money.operator<, Money.operator<",
    "operator>>(Stream), operator>>(Stream)",
    "Money.<=>, Money.<=>",
    "Cart.add(List<Item>), Cart.add(List[Item])",
    "ends </note>, ends [/note]"
  })
  void onlyAnOperatorKeepsItsAngleBrackets(String name, String shown) {
    assertEquals(shown, Plain.name(name));
  }
}
