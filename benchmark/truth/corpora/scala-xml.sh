#!/bin/bash
# scala-xml.sh DEST: Scala's XML library.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
maven_jars "$TMP/jars" org.scala-lang.modules:scala-xml_2.13:2.3.0:sources
unzip -qo "$TMP"/jars/*.jar '*.scala' -d "${1:?DEST}"
