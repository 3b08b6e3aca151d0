package dev.hookd.withheld;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.calls.SampleRepository;
import dev.hookd.index.Graph;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.WordForm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskedGraphTest {
  private static final String FILES =
      """
      --- price.ts
      import {loadKey} from './vault/keys';
      export function priceOf(n: number) { return loadKey('a') + n; }
      --- vault/keys.ts
      import {priceOf} from '../price';
      import {SECRET_lib} from 'lib';
      export const byKey = { 'sk-SECRET': () => priceOf(3), 'skSECRET': () => priceOf(4) };
      export function loadKey(kind: 'a' | 'SECRET', salt = 'SECRET') { return byKey.skSECRET(); }
      export class SECRETVault { open() { SECRET_lib(); return priceOf(5); } }
      --- vault/login.test.ts
      import {priceOf} from '../price';
      it('logs in with SECRET', () => { priceOf(1); });
      --- vault/app.py
      from flask import Flask
      SECRET_app = Flask(__name__)
      @SECRET_app.route("/SECRET/<id>")
      def page(id="SECRET"): pass
      --- vault/Paths.java
      interface Paths { String ADMIN = "/SECRETdoor"; String HOOK = "/9SECRET1234567890"; }
      --- Admin.java
      import org.springframework.web.bind.annotation.*; import org.springframework.web.client.RestClient;
      @RestController class Admin {
        @GetMapping({Paths.ADMIN + "/users", Paths.HOOK}) void users(RestClient web) { web.put(Paths.HOOK); }
      }
      --- vault/page.html
      <a onclick="priceOf(SECRET_word)">{{ priceOf }} SECRET</a>
      """;

  @AutoClose private SampleRepository repository;
  private Graph whole;
  private Graph masked;

  @BeforeEach
  void index(@TempDir Path scratch) throws IOException {
    repository = new SampleRepository(scratch, FILES);
    whole = repository.graph();
    masked =
        new MaskedGraph(
            whole,
            path -> path.startsWith("vault/"),
            path -> path.startsWith("vault/"),
            path -> linesOf(repository.root().resolve(path)));
  }

  private static List<String> linesOf(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void noMethodGivesAwayTextOfAWithheldFile() throws ReflectiveOperationException {
    assertTrue(answersOfEveryMethod(whole).contains("SECRET"));
    answersOfEveryMethod(masked).lines().forEach(it -> assertFalse(it.contains("SECRET"), it));
  }

  @Test
  void aRouteKeepsTheSegmentsThatAreNotWithheld() {
    assertEquals("GET /(withheld)/users", masked.routesMeantBy("/users", false).get(0).name());
  }

  @Test
  void callsInAWithheldFileStillCount() {
    DefinitionId priceOf = whole.definitionsNamed("priceOf").get(0).id();
    assertEquals(whole.sitesTo(priceOf), masked.sitesTo(priceOf));
    assertEquals(4, masked.sitesTo(priceOf).stream().filter(it -> it.kind().isCall()).count());
  }

  @Test
  void nameShowsOnceAnOpenFileUsesItOrItIsAskedFor() {
    List<String> names =
        masked.definitionsIn("vault/keys.ts").stream().map(Definition::name).toList();
    assertTrue(names.contains("loadKey"), names::toString);
    assertFalse(names.contains("open"));
    assertEquals("open", masked.definitionsNamed("open").get(0).qualifiedName());
  }

  private String answersOfEveryMethod(Graph graph) throws ReflectiveOperationException {
    var answers = new StringBuilder();
    for (Method method : Graph.class.getMethods()) {
      if (!method.getName().equals("close")) {
        for (List<Object> arguments : argumentsOf(List.of(method.getParameterTypes()))) {
          answers.append(
              method.getName() + ": " + method.invoke(graph, arguments.toArray()) + "\n");
        }
      }
    }
    return answers.toString();
  }

  private List<List<Object>> argumentsOf(List<Class<?>> types) {
    if (types.isEmpty()) {
      return List.of(List.of());
    }
    var all = new ArrayList<List<Object>>();
    for (List<Object> rest : argumentsOf(types.subList(1, types.size()))) {
      samplesOf(types.get(0))
          .forEach(first -> all.add(Stream.concat(Stream.of(first), rest.stream()).toList()));
    }
    return all;
  }

  private Stream<Object> samplesOf(Class<?> type) {
    var samples = new ArrayList<Object>(whole.paths());
    samples.addAll(
        List.of("priceOf", "loadKey", "sk", "sksecret", "secret", "/users", "", 100, true));
    samples.add(EnumSet.allOf(WordForm.class));
    samples.add((Predicate<Object>) any -> true);
    for (String path : whole.paths()) {
      whole.definitionsIn(path).forEach(it -> samples.addAll(List.of(it, it.id())));
    }
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    assertTrue(samples.stream().anyMatch(boxed::isInstance), "add a sample of " + type);
    return samples.stream().filter(boxed::isInstance);
  }
}
