/** Which source files can see each other, going by source roots, POMs and Gradle scripts. */
package dev.hookd.builder.lang.java.layout;
