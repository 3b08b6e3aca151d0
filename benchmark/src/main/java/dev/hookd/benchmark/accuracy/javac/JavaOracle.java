package dev.hookd.benchmark.accuracy.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** {@code JavaOracle CORPUS JAR_DIR OUT} writes OUT.jsonl.gz and OUT.defs.jsonl.gz. */
public final class JavaOracle {
  /** Attributes everything in spite of errors, and stops before lambdas are lowered. */
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-nowarn",
          "-Xmaxerrs",
          "100000",
          "-XDshould-stop.ifError=ATTR",
          "-XDshould-stop.ifNoError=ATTR");

  private JavaOracle() {}

  public static void main(String[] args) throws IOException {
    System.out.println(writeGold(Path.of(args[0]), Path.of(args[1]), args[2]));
  }

  /** Gives a summary of what was written. */
  public static String writeGold(Path corpus, Path jars, String prefix) throws IOException {
    Path root = corpus.toRealPath();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, find(jars, ".jar"));
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      var problems = new DiagnosticCollector<JavaFileObject>();
      var task =
          (JavacTask)
              javac.getTask(
                  null,
                  files,
                  problems,
                  OPTIONS,
                  null,
                  files.getJavaFileObjectsFromPaths(find(root, ".java")));
      Iterable<? extends CompilationUnitTree> units = task.parse();
      task.analyze();
      var sources = new ArrayList<Source>();
      for (CompilationUnitTree unit : units) {
        sources.add(new Source(root, unit, Trees.instance(task)));
      }
      var declarations = new Declarations(task);
      sources.forEach(declarations::addAll);
      var sites = new ArrayList<ObjectNode>();
      sources.forEach(
          source -> new Sites(task, source, declarations, sites).scan(source.unit, null));
      write(prefix + ".defs.jsonl.gz", declarations.rows());
      write(prefix + ".jsonl.gz", sites);
      long errors =
          problems.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
              .count();
      return "%d files, %d sites, %d compiler errors"
          .formatted(sources.size(), sites.size(), errors);
    }
  }

  private static List<Path> find(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(
              path -> path.toString().endsWith(suffix) && !path.endsWith("module-info.java"))
          .sorted()
          .toList();
    }
  }

  private static void write(String file, List<ObjectNode> rows) throws IOException {
    try (OutputStream raw = Files.newOutputStream(Path.of(file));
        Writer out = new OutputStreamWriter(new GZIPOutputStream(raw), UTF_8)) {
      for (ObjectNode row : rows) {
        out.write(row + "\n");
      }
    }
  }
}
