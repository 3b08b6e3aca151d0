package dev.hookd.benchmark.speed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.benchmark.Product;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A call drawn evenly from all exact calls, so that names come as often as they are used. */
record CallSample(String name, String targetFile) {

  static List<CallSample> draw(Product product, Path repo, int count, Random random)
      throws IOException, InterruptedException {
    Path export = product.scratch().resolve("export.jsonl");
    product.output(product.command(repo, "hookd", "export", ".").redirectOutput(export.toFile()));
    var drawn = new ArrayList<String>();
    int seen = 0;
    try (BufferedReader rows = Files.newBufferedReader(export)) {
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        if (row.contains("\"kind\":\"call\"") && row.contains("\"confidence\":\"exact\"")) {
          int slot = random.nextInt(++seen);
          if (drawn.size() < count) {
            drawn.add(row);
          } else if (slot < count) {
            drawn.set(slot, row);
          }
        }
      }
    }
    Files.delete(export);
    Collections.shuffle(drawn, random);
    var json = new ObjectMapper();
    var calls = new ArrayList<CallSample>();
    for (String row : drawn) {
      JsonNode edge = json.readTree(row);
      calls.add(new CallSample(edge.path("name").asText(), edge.path("target_file").asText()));
    }
    return calls;
  }
}
