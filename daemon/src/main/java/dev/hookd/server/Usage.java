package dev.hookd.server;

/** The help of {@code hook-client}, which is too thin to hold its own. */
final class Usage {
  static final String TEXT =
      """
      Usage: hook-client VERB [ARGUMENT...]
      Asks hookd about the repository around the working directory.

        note SYMBOL [--json]          Where it is defined and who calls it, in short
        callers SYMBOL [--depth N]    Every call of it
        callees SYMBOL [--depth N]    Every call that it makes
        path FROM TO                  Chains of calls from one to the other
        impact [SYMBOL | --diff REV]  The callers and tests that a change reaches
        hook                          Reads a host's payload on stdin, and prints its reply
        explain                       Reads the same, and says why a note comes or does not

      SYMBOL is name, Owner.name, 'Owner.name(ParamType, ...)' or path:line.
      'hook-client VERB --help' lists the options of a query.

      Examples:
        hook-client note Cart.total
        hook-client callers shop/Cart.java:41 --depth 2 --json
        hook-client explain < payload.json
      """;

  private Usage() {}
}
