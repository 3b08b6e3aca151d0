<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hookd</groupId>
    <artifactId>hookd</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hookd-tests</artifactId>
  <description>End-to-end tests through the installed launchers, and the module rules.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hookd</groupId>
      <artifactId>hookd-daemon</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
