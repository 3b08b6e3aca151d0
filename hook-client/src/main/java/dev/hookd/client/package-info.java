/**
 * The thin client that hosts run as their hook, and the little that it shares with the daemon:
 * where the socket is and how messages are framed. It uses the JDK alone and knows nothing of
 * hosts, JSON or notes. {@code hook-client.c} is its twin; a change here is a change there.
 */
package dev.hookd.client;
