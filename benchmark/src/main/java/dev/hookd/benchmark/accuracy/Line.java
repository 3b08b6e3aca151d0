package dev.hookd.benchmark.accuracy;

/** A line of a corpus's file. */
record Line(String file, int number) {
  @Override
  public String toString() {
    return file + ":" + number;
  }
}
