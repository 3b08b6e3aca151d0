<?xml version="1.0" encoding="UTF-8"?>
<!-- The release archive. The daemon module assembles it, so paths start from there. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <baseDirectory>hookd-${project.version}</baseDirectory>

  <files>
    <file>
      <source>../install/install.sh</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/hookd.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>../hook-client/src/main/c/hook-client.c</source>
      <outputDirectory>libexec</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>../install/src/main/archive</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/native</directory>
      <outputDirectory>libexec</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>../install/plugin</directory>
      <outputDirectory>plugin</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>org.eclipse.jgit:org.eclipse.jgit</exclude>
      </excludes>
    </dependencySet>
    <!-- Under a fixed name too, as the Java client's whole class path. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>hook-client.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
      <includes>
        <include>dev.hookd:hookd-hook-client</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
