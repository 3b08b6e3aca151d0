package dev.hookd.install;

import java.nio.file.Path;

/**
 * Something of hookd's in one settings file. A missing or blank file is the empty text, both ways.
 * {@code remove(add(text))} is {@code text}, and {@code add(add(text))} is {@code add(text)}.
 */
interface Entry {
  Path file();

  /** What it is to the user, as "the hooks". */
  String title();

  /** The text with this entry in it, in place of any older form of it. */
  String add(String text, Receipt receipt) throws SettingsException;

  /** The text without this entry, in whichever form it was added. */
  String remove(String text, Receipt receipt) throws SettingsException;
}
