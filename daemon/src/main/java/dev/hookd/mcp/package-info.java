/** Offers the queries as tools of the Model Context Protocol, for hosts that have no hooks. */
package dev.hookd.mcp;
