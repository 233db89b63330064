<configuration>
  <logger name="libraries.quiet" level="warn"/>
  <root level="debug"/>
</configuration>
