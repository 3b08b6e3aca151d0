package dev.hookd.builder.words;

import dev.hookd.model.Words;
import java.util.Arrays;
import java.util.stream.Stream;

/** Tells a command line, as {@code uv run invoke seed}, from a sentence, by their words. */
final class Commands {
  private static final long[] LAUNCHERS =
      hashes(
          "python python3 poetry uv pipenv pdm hatch invoke inv fab flask celery gunicorn uvicorn"
              + " import npx npm yarn pnpm node bun deno bundle rails rake ruby php artisan drush"
              + " wp java gradle gradlew mvn sbt dotnet cargo docker kubectl sh bash exec");
  private static final long[] OF_SENTENCES =
      hashes("the an to of is are was be been not for with this that when it by use please");

  private Commands() {}

  static boolean isLauncher(long word) {
    return Arrays.binarySearch(LAUNCHERS, word) >= 0;
  }

  static boolean belongsToASentence(long word) {
    return Arrays.binarySearch(OF_SENTENCES, word) >= 0;
  }

  private static long[] hashes(String words) {
    return Stream.of(words.split(" ")).mapToLong(Words::hash).sorted().toArray();
  }
}
