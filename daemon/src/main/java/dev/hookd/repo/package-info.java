/**
 * Repositories as the daemon holds them: which root a path belongs to, keeping each index current
 * and sound, and what of a repository may be shown.
 */
package dev.hookd.repo;
