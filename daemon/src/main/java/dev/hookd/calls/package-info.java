/**
 * Questions about calls that notes and queries share: who calls a definition once dispatch is
 * followed, what it calls, how far the answer can be trusted, and how names and code are shown.
 */
package dev.hookd.calls;
