<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pairlock</groupId>
    <artifactId>pairlock-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>pairlock</artifactId>
  <name>Pairlock provider</name>

  <properties>
    <!-- What runs again on the slower back ends. The schemes above these do not know which one runs. -->
    <forced.tests>**/pairing/*Test.java,**/internal/**/*Test.java,**/*VectorsTest.java,**/*SamplesTest.java</forced.tests>
  </properties>

  <dependencies>
    <!-- Only orders the build: the library itself goes into this jar as a resource. -->
    <dependency>
      <groupId>dev.pairlock</groupId>
      <artifactId>pairlock-native</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
    </dependency>
    <!-- Only dev.pairlock.bls.pkix needs it. -->
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <optional>true</optional>
    </dependency>
    <!-- Its textbook arithmetic is the tests' reference. -->
    <dependency>
      <groupId>dev.pairlock</groupId>
      <artifactId>pairlock-generator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tech.pegasys</groupId>
      <artifactId>jblst</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Relocates the classes, as a shaded jar does. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.8</version>
      <scope>test</scope>
    </dependency>
    <!-- Runs the tests again in a JVM that checks JNI calls. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../native/target/classes</directory>
      </resource>
    </resources>
    <plugins>
      <!-- The tests run on the class path, and use parts of the JDK that the module does not read. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The default run takes the fastest back end. The others are skipped if the CPU lacks them. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Djunit.jupiter.extensions.autodetection.enabled=true</argLine>
          <forkCount>2</forkCount>
        </configuration>
        <executions>
          <execution>
            <id>adx</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>adx</reportNameSuffix>
              <includes>${forced.tests}</includes>
              <systemPropertyVariables>
                <pairlock.backend>adx</pairlock.backend>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <execution>
            <id>portable</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>portable</reportNameSuffix>
              <includes>${forced.tests}</includes>
              <systemPropertyVariables>
                <pairlock.backend>portable</pairlock.backend>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>slow</id>
      <activation>
        <property>
          <name>pairlock.slow</name>
        </property>
      </activation>
      <properties>
        <forced.tests>**/*Test.java</forced.tests>
      </properties>
    </profile>
  </profiles>
</project>
