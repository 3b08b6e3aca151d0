package dev.hookd.query;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.Code;
import dev.hookd.calls.Coverage;
import dev.hookd.calls.Labels;
import dev.hookd.calls.Naming;
import dev.hookd.change.Change;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects that all JSON answers share. docs/queries.md promises their fields. */
final class Json {
  private final Code code;

  private Json(Code code) {
    this.code = code;
  }

  static String of(Answer answer, Code code) {
    var json = new Json(code);
    ObjectNode object = answer.toJson(json);
    Coverage coverage = code.coverage();
    object.put("root", code.view().root().toString());
    object.put("imported_from", orNull(coverage.importedFrom()));
    object.put("not_updated", orNull(coverage.unchecked().wholeIndex()));
    coverage.unchecked().paths().forEach(object.putArray("unchecked")::add);
    coverage.unread().forEach(object.putArray("unread")::add);
    return object.toString();
  }

  ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  ObjectNode place(String path, int line) {
    return object().put("file", path).put("line", line);
  }

  ObjectNode definition(Definition definition) {
    ObjectNode object =
        place(definition.path(), definition.line())
            .put("end_line", definition.endLine())
            .put("name", definition.qualifiedName())
            .put("kind", definition.kind().label());
    definition.parameters().forEach(object.putArray("parameters")::add);
    return object;
  }

  /** As {@link #definition}, with what it stands in for and what stands in for it. */
  ObjectNode described(Definition definition) {
    ObjectNode object =
        definition(definition)
            .put("test", definition.is(Trait.TEST))
            // Scripts may read it, though every language is now bound by type.
            .put("matched_by_name", false)
            .put("overrides_library", orNull(code.graph().libraryMethodOf(definition)))
            .put("registered_by", orNull(definition.registeredBy()));
    object.set("supers", definitions(code.graph().ancestorsOf(definition)));
    object.set("subs", definitions(code.graph().descendantsOf(definition)));
    return object;
  }

  ObjectNode edge(Edge edge) {
    Site site = edge.site();
    Definition through = edge.call().through();
    Definition callee = edge.callee();
    Definition caller = code.graph().definition(site.caller()).orElse(null);
    return place(site.path(), site.line())
        .put("caller", caller == null ? Labels.TOP_LEVEL : caller.qualifiedName())
        .put("caller_line", caller == null ? null : Integer.valueOf(caller.line()))
        .put("confidence", site.confidence().label())
        .put("through", through == null ? null : through.qualifiedName())
        .put("kind", site.kind().label())
        .put("wiring", site.wiring().label())
        .put("test", code.graph().isInTest(site))
        .put("callee", callee == null ? site.name() : callee.qualifiedName())
        .put("callee_file", callee == null ? null : callee.path())
        .put("callee_line", callee == null ? null : Integer.valueOf(callee.line()))
        .put("code", code.quotes().codeOf(site).orElse(null));
  }

  ArrayNode untraced(List<Change.Untraced> files) {
    ArrayNode list = array();
    files.forEach(one -> list.addObject().put("file", one.path()).put("reason", one.reason()));
    return list;
  }

  /** The lines that name a definition, and are bound to nothing. */
  ArrayNode namings(List<Naming> namings) {
    ArrayNode places = array();
    for (Naming naming : namings) {
      naming
          .lines()
          .forEach(line -> places.add(place(naming.path(), line).put("as", naming.spelling())));
    }
    return places;
  }

  private ArrayNode definitions(List<Definition> definitions) {
    return array().addAll(definitions.stream().map(this::definition).toList());
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
