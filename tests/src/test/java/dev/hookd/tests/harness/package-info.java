/** What end-to-end tests stand on: one installation a run, and a scratch user for each test. */
package dev.hookd.tests.harness;
