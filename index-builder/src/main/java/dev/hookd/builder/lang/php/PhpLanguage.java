package dev.hookd.builder.lang.php;

import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.TypedLanguage;
import dev.hookd.builder.typed.code.Lowering;

/** PHP's entry in the list of languages. */
public final class PhpLanguage extends TypedLanguage {
  static final String CONSTRUCTOR = "__construct";
  static final String MANIFEST = "composer.json";

  public PhpLanguage() {
    super("php", "Php");
  }

  @Override
  protected Lowering newLowering(String path) {
    return new PhpDeclarations();
  }

  @Override
  protected Dialect newDialect(Program program) {
    return new PhpDialect(program);
  }

  @Override
  public boolean isManifest(String fileName) {
    return fileName.equals(MANIFEST);
  }
}
