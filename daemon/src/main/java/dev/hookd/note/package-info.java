/**
 * The note under a search, made in three steps. {@code Focus} decides which definitions the search
 * is about. {@code Composer} chooses, from what {@code Offers} has to say of each, as much as the
 * budget allows. {@code Printer} turns that choice into text, and reads nothing itself.
 */
package dev.hookd.note;
