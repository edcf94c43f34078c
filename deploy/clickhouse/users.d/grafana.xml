<!-- Dashboards can read metadata only: no content, raw bodies or other databases. -->
<clickhouse>
  <profiles>
    <grafana>
      <readonly>1</readonly>
      <max_execution_time>60</max_execution_time>
      <constraints>
        <!-- Grafana's ClickHouse plugin sets this on each query. -->
        <max_execution_time><changeable_in_readonly /></max_execution_time>
      </constraints>
    </grafana>
  </profiles>
  <users>
    <grafana>
      <password from_env="CLICKHOUSE_GRAFANA_PASSWORD" />
      <networks><ip>::/0</ip></networks>
      <profile>grafana</profile>
      <grants>
        <query>GRANT SELECT ON spanglass.*</query>
        <query>REVOKE SELECT ON spanglass.content*</query>
        <query>REVOKE SELECT ON spanglass.raw_bodies*</query>
      </grants>
    </grafana>
  </users>
</clickhouse>
