package dev.hookd.tests;

/** A small repository with two functions, each called once from another file. */
final class TaxFixture {
  static final String FILES =
      """
      --- tax.py
      def value_added(net):
          return net * 0.2

      def round_cents(amount):
          return round(amount, 2)
      --- façade/bill.py
      from tax import round_cents, value_added

      def gross_price(net):
          return net + value_added(net)

      def printed_price(amount):
          return str(round_cents(amount))
      """;

  private TaxFixture() {}
}
