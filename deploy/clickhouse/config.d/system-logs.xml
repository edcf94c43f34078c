<!-- By default, system log tables have no TTL, and grow by gigabytes. -->
<clickhouse>
  <query_log><ttl>event_date + INTERVAL 7 DAY DELETE</ttl></query_log>
  <part_log><ttl>event_date + INTERVAL 7 DAY DELETE</ttl></part_log>
  <error_log><ttl>event_date + INTERVAL 7 DAY DELETE</ttl></error_log>
  <query_views_log><ttl>event_date + INTERVAL 7 DAY DELETE</ttl></query_views_log>
  <!-- These tables are for profiling ClickHouse, and are written even when it is idle. -->
  <trace_log remove="remove" />
  <text_log remove="remove" />
  <metric_log remove="remove" />
  <asynchronous_metric_log remove="remove" />
  <query_metric_log remove="remove" />
  <query_thread_log remove="remove" />
  <processors_profile_log remove="remove" />
  <opentelemetry_span_log remove="remove" />
  <asynchronous_insert_log remove="remove" />
  <background_schedule_pool_log remove="remove" />
  <logger><level>warning</level><size>100M</size><count>3</count></logger>
  <send_crash_reports><enabled>false</enabled></send_crash_reports>
</clickhouse>
