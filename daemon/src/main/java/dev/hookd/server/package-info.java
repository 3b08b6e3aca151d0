/**
 * The resident daemon: its socket, the routing of each request, and its life from start to exit.
 * Also the other end, for commands that must reach it, start it, or do without it.
 */
package dev.hookd.server;
