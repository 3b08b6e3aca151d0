<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hookd</groupId>
    <artifactId>hookd</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hookd-install</artifactId>
  <description>Launchers, the release archive's templates, and the editor of hosts' settings.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
