<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hookd</groupId>
    <artifactId>hookd</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hookd-hook-client</artifactId>
  <description>The thin client that hosts run as their hook.</description>
</project>
