package dev.hookd.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** OpenCode's hooks are JavaScript, in a file that is hookd's alone. */
record OpenCodePlugin(Path file, Programs programs) implements Entry {
  private static final String MARK = "// Written by `hookd install`";

  @Override
  public String title() {
    return "the plugin";
  }

  @Override
  public String add(String text, Receipt receipt) throws SettingsException {
    if (!text.isEmpty() && !text.startsWith(MARK)) {
      throw SettingsException.atLine(1, "this plugin is not hookd's, and is in the way of it");
    }
    return template()
        .replace("'hookd';", JsonStyle.quote(programs.path("hookd")) + ";")
        .replace("'hook-client';", JsonStyle.quote(programs.path("hook-client")) + ";")
        .replace("\n", Encoding.lineEnd(text));
  }

  @Override
  public String remove(String text, Receipt receipt) {
    return text.startsWith(MARK) ? "" : text;
  }

  private static String template() {
    try (var in = requireNonNull(OpenCodePlugin.class.getResourceAsStream("opencode-plugin.js"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
