#!/bin/bash
# guava.sh DEST: Guava, as DEST/com/google/...
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
maven_jars "$TMP/jars" com.google.guava:guava:33.4.8-jre:sources
unpack_java "$TMP"/jars/*.jar "${1:?DEST}"
rm -f "$1/module-info.java"
