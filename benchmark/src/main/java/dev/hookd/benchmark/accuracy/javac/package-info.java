/** The oracle for Java: what javac binds each call to. */
package dev.hookd.benchmark.accuracy.javac;
