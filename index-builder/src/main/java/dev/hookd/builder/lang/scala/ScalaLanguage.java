package dev.hookd.builder.lang.scala;

import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.TypedLanguage;
import dev.hookd.builder.typed.code.Lowering;

/** Scala's entry in the list of languages. */
public final class ScalaLanguage extends TypedLanguage {
  public ScalaLanguage() {
    super("scala", "Scala");
  }

  @Override
  public String family() {
    return "jvm";
  }

  @Override
  protected Lowering newLowering(String path) {
    return new Declarations();
  }

  @Override
  protected Dialect newDialect(Program program) {
    return new ScalaDialect(program);
  }

  @Override
  public boolean isManifest(String fileName) {
    return fileName.equals(Libraries.SBT);
  }
}
