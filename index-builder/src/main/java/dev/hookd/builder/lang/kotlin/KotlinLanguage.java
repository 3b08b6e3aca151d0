package dev.hookd.builder.lang.kotlin;

import dev.hookd.builder.framework.Frameworks;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.TypedLanguage;
import dev.hookd.builder.typed.code.Lowering;
import java.util.Optional;

/** Kotlin's entry in the list of languages. */
public final class KotlinLanguage extends TypedLanguage {
  static final Frameworks FRAMEWORKS = new Frameworks(KotlinLanguage.class, "kotlin");

  public KotlinLanguage() {
    super("kotlin", "Kotlin");
  }

  @Override
  public String family() {
    return "jvm";
  }

  @Override
  public byte[] code(String path, byte[] utf8) {
    return Annotations.moveToEnd(Repairs.beforeParsing(utf8));
  }

  @Override
  public Optional<byte[]> repair(SyntaxTree broken) {
    return Repairs.of(broken.source());
  }

  @Override
  protected Lowering newLowering(String path) {
    return new Declarations(path);
  }

  @Override
  protected Dialect newDialect(Program program) {
    return new KotlinDialect(program);
  }

  @Override
  public boolean isManifest(String fileName) {
    return fileName.equals(Libraries.CATALOG);
  }
}
