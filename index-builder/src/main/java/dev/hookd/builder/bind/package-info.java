/**
 * The binding core that all languages share: the view of the project, memoising with cycle limits,
 * scope walking, generic types, and the edges that come out. It knows no language's rules, and
 * nothing of the store.
 */
package dev.hookd.builder.bind;
