/** PHP, bound through namespaces, use declarations and the current class's members. */
package dev.hookd.builder.lang.php;
