/** Ruby, bound through constants and the methods of the current class, wherever it is reopened. */
package dev.hookd.builder.lang.ruby;
