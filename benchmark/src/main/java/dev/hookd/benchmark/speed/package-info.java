/** Times hookd beside ripgrep and codegraph. It reads {@code /proc}, so it runs on Linux only. */
package dev.hookd.benchmark.speed;
