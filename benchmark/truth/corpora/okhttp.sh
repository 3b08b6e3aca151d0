#!/bin/bash
# okhttp.sh DEST: OkHttp, in Kotlin.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
maven_jars "$TMP/jars" com.squareup.okhttp3:okhttp:4.12.0:sources
unzip -qo "$TMP"/jars/*.jar '*.kt' -d "${1:?DEST}"
