package dev.hookd.mcp;

import dev.hookd.query.Verb;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One query as a tool. The SDK checks a call's arguments against the schema given here. */
record QueryTool(Verb verb, McpService.Runner runner) {
  private static final String SYMBOL = "name, Owner.name, Owner.name(ParamType, ...) or path:line";

  Tool describe() {
    var properties = new LinkedHashMap<String, Object>();
    operands().forEach(name -> properties.put(name, text(SYMBOL)));
    if (verb == Verb.IMPACT) {
      properties.put("diff", text("Instead of a symbol: a git revision to compare the files with"));
    }
    if (verb != Verb.NOTE) {
      properties.put("depth", number("Follow at most this many calls in a row"));
      properties.put("page", number("Which page of a long answer"));
    }
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put("properties", properties);
    schema.put("required", verb == Verb.IMPACT ? List.of() : operands());
    return Tool.builder(verb.word(), schema)
        .description(verb.description())
        .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
        .build();
  }

  CallToolResult call(Path folder, Map<String, Object> arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    if (runner.run(folder, command(arguments), new PrintWriter(out), new PrintWriter(err)) != 0) {
      return result(err.toString().strip(), true);
    }
    var pages = new Pages(out.toString());
    int number = arguments.get("page") instanceof Number page ? page.intValue() : 1;
    return pages
        .page(number)
        .map(text -> result(text, false))
        .orElseGet(() -> result("The last page is " + pages.count() + ".", true));
  }

  private List<String> command(Map<String, Object> arguments) {
    var command = new ArrayList<>(List.of(verb.word()));
    if (verb != Verb.NOTE && arguments.get("depth") instanceof Number depth) {
      command.add("--depth=" + depth.intValue());
    }
    // Some models fill every field, and leave those empty that they do not mean.
    if (verb == Verb.IMPACT && arguments.get("diff") instanceof String diff && !diff.isEmpty()) {
      command.add("--diff=" + diff);
    }
    command.add("--");
    for (String name : operands()) {
      if (arguments.get(name) instanceof String symbol && !symbol.isEmpty()) {
        command.add(symbol);
      }
    }
    return command;
  }

  private List<String> operands() {
    return verb.operands().stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }

  private static Map<String, Object> text(String description) {
    return Map.of("type", "string", "description", description);
  }

  private static Map<String, Object> number(String description) {
    return Map.of("type", "integer", "minimum", 1, "description", description);
  }

  private static CallToolResult result(String text, boolean failed) {
    return CallToolResult.builder().addTextContent(text).isError(failed).build();
  }
}
