package dev.hookd.client;

import java.nio.file.Path;
import java.util.List;

class JavaClientTest extends ClientContract {
  @Override
  List<String> install(Path hookd) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Dhookd.launcher=" + hookd,
        "-cp",
        System.getProperty("java.class.path"),
        HookClient.class.getName());
  }
}
