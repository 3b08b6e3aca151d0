<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hookd</groupId>
    <artifactId>hookd</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hookd-daemon</artifactId>
  <description>The hookd command and the resident server.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hookd</groupId>
      <artifactId>hookd-hook-client</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hookd</groupId>
      <artifactId>hookd-index-builder</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hookd</groupId>
      <artifactId>hookd-install</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport</artifactId>
      <version>4.2.21.Final</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-base</artifactId>
      <version>4.2.21.Final</version>
    </dependency>
  </dependencies>
</project>
