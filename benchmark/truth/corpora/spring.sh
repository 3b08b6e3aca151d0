#!/bin/bash
# spring.sh DEST: twelve Spring Framework modules, as DEST/<module>/org/...
# shellcheck source-path=SCRIPTDIR source=lib-maven-npm.sh
. "$(dirname "$0")/lib-maven-npm.sh"
VERSION=6.2.8
MODULES=(spring-{core,beans,context,aop,expression,tx,jdbc,web,webmvc,webflux,messaging,test})
mapfile -t jars < <(printf "org.springframework:%s:$VERSION:sources\n" "${MODULES[@]}")
maven_jars "$TMP/jars" "${jars[@]}"
for module in "${MODULES[@]}"; do
  unpack_java "$TMP/jars/$module-$VERSION-sources.jar" "${1:?DEST}/$module"
done
