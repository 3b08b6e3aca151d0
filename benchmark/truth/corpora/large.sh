#!/bin/bash
# large.sh DEST: over 50,000 Java files and 400 MB, as DEST/<artifact>/org/... For speed only.
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
ARTIFACTS=(
  com.hazelcast:hazelcast:5.5.0
  io.trino:trino-main:435
  it.unimi.dsi:fastutil:8.5.15
  org.apache.calcite:calcite-core:1.38.0
  org.apache.cassandra:cassandra-all:5.0.2
  org.apache.flink:flink-runtime:1.20.0
  org.apache.geode:geode-core:1.15.1
  org.apache.hadoop:hadoop-{common,hdfs}:3.4.1
  org.apache.ignite:ignite-core:2.16.0
  org.apache.kafka:kafka-clients:3.9.0
  org.apache.lucene:lucene-core:9.12.0
  org.apache.poi:poi:5.3.0
  org.apache.tomcat.embed:tomcat-embed-core:10.1.34
  org.bouncycastle:bcprov-jdk18on:1.79
  org.eclipse.collections:eclipse-collections:11.1.0
  org.eclipse.jdt:org.eclipse.jdt.core:3.33.0
  org.elasticsearch:elasticsearch:8.15.3
  org.hibernate.orm:hibernate-core:6.6.4.Final
  org.jooq:jooq:3.19.16
  org.springframework:spring-{core,beans,context,web,webmvc,jdbc}:6.2.8
)
maven_jars "$TMP/jars" "${ARTIFACTS[@]/%/:sources}"
for artifact in "${ARTIFACTS[@]}"; do
  IFS=: read -r _ name version <<<"$artifact"
  unpack_java "$TMP/jars/$name-$version-sources.jar" "${1:?DEST}/$name"
done
