package dev.hookd.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * A query's arguments.
 *
 * @param diff the revision to compare the files with
 */
record Request(List<String> symbols, Format format, OptionalInt depth, Optional<String> diff) {
  enum Format {
    TEXT,
    JSON,
    MERMAID,
    DOT
  }

  /** The syntax of a verb. It is built without reflection, since each request parses anew. */
  static CommandLine syntax(Verb verb) {
    CommandSpec spec = CommandSpec.create().name("hook-client " + verb.word());
    spec.usageMessage().description(verb.description()).sortOptions(false).footer(footer(verb));
    for (int i = 0; i < verb.operands().size(); i++) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .index(String.valueOf(i))
              .arity(verb == Verb.IMPACT ? "0..1" : "1")
              .required(verb != Verb.IMPACT)
              .paramLabel(verb.operands().get(i))
              .type(String.class)
              .description("name, Owner.name, Owner.name(Type, ...) or path:line")
              .build());
    }
    spec.addOption(OptionSpec.builder("--json").description("Print JSON.").build());
    if (verb != Verb.NOTE) {
      spec.addOption(option("--format", "FORMAT", Format.class, "text, json, mermaid or dot."));
      spec.addOption(option("--depth", "N", Integer.class, "Follow at most N calls in a row."));
    }
    if (verb == Verb.IMPACT) {
      spec.addOption(
          option("--diff", "REV", String.class, "Compare the files with REV (default: HEAD)."));
    }
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Print this help.").build());
    return new CommandLine(spec).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  static Request of(ParseResult parsed) {
    CommandLine syntax = parsed.commandSpec().commandLine();
    var symbols = new ArrayList<String>();
    parsed.matchedPositionals().forEach(operand -> symbols.addAll(operand.stringValues()));
    if (symbols.stream().anyMatch(String::isBlank)) {
      throw new ParameterException(syntax, "a symbol cannot be empty");
    }
    boolean json = parsed.hasMatchedOption("--json");
    Format format = parsed.matchedOptionValue("--format", json ? Format.JSON : Format.TEXT);
    if (json && format != Format.JSON) {
      throw new ParameterException(syntax, "--json and --format ask for different things");
    }
    int depth = parsed.matchedOptionValue("--depth", 1);
    if (depth < 1) {
      throw new ParameterException(syntax, "--depth must be 1 or more, not " + depth);
    }
    Optional<String> diff = Optional.ofNullable(parsed.matchedOptionValue("--diff", null));
    if (diff.isPresent() && !symbols.isEmpty()) {
      throw new ParameterException(syntax, "give a SYMBOL or --diff, not both");
    }
    boolean limited = parsed.hasMatchedOption("--depth");
    return new Request(
        symbols, format, limited ? OptionalInt.of(depth) : OptionalInt.empty(), diff);
  }

  private static OptionSpec option(String name, String label, Class<?> type, String description) {
    return OptionSpec.builder(name).paramLabel(label).type(type).description(description).build();
  }

  private static String footer(Verb verb) {
    return "Example: hook-client " + verb.word() + " " + verb.example();
  }
}
