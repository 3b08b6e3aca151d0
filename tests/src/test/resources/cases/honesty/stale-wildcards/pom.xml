<project><groupId>com.shop</groupId><artifactId>a</artifactId></project>
