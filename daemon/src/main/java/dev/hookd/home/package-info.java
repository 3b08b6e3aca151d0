/** Where hookd keeps its files, and the small stores that every command shares. */
package dev.hookd.home;
