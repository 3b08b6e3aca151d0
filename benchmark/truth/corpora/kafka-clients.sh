#!/bin/bash
# kafka-clients.sh DEST: Kafka's clients with their tests, which use Mockito, as one Gradle project.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
maven_jars "$TMP/jars" org.apache.kafka:kafka-clients:3.7.0:sources org.apache.kafka:kafka-clients:3.7.0:test-sources
unpack_java "$TMP/jars/kafka-clients-3.7.0-sources.jar" "${1:?DEST}/clients/src/main/java"
unpack_java "$TMP/jars/kafka-clients-3.7.0-test-sources.jar" "$1/clients/src/test/java"
# The generated message classes are build output, which a checkout does not have.
grep -rlZ 'THIS CODE IS AUTOMATICALLY GENERATED' "$1" | xargs -0 rm -f
echo "include 'clients'" >"$1/settings.gradle"
touch "$1/build.gradle"
