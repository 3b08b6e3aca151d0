<project><groupId>app</groupId><artifactId>app</artifactId></project>
