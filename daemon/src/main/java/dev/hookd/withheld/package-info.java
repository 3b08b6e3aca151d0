/**
 * Which files the agent hosts withhold from their models, and a graph that gives none of their text
 * away. Every host's rules on paths apply whichever host asks. Where a rule can be read in two
 * ways, it withholds more.
 */
package dev.hookd.withheld;
