# The Spanglass pipeline, for the OpenTelemetry Collector's contrib distribution, 0.165.0.
# docs/guides/deployment.md explains it, and lists the environment variables.
#
#   OTLP ─ redact ─┬─ every span, without content ────────────── ClickHouse
#                  ├─ sampled traces ─────────────────────────── ClickHouse (content), Phoenix, Tempo
#                  ├─ every log record, content if sampled ───── ClickHouse
#                  └─ every metric ───────────────────────────── Prometheus
#
# Edit this file freely. To add a processor or an exporter, define it below and list it in a
# pipeline; every pipeline fed by a `forward` connector receives redacted data.
#
# It includes the rules in deploy/collector/generated, which `npm run generate` overwrites. The
# Collector resolves those paths against its working directory, so start it in the directory that
# contains deploy/:  otelcol-contrib --config otel-collector-config.yaml

service:
  extensions: [file_storage, health_check]
  telemetry:
    resource:
      attributes:
        - name: service.instance.id
          value: ${env:COLLECTOR_NAME:-collector}
    metrics:
      readers:
        - pull:
            exporter:
              prometheus:
                host: 127.0.0.1
                port: ${env:COLLECTOR_SELF_METRICS_PORT:-8888}
                without_type_suffix: true
                without_units: true
                without_scope_info: true
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter, transform/hash_content, transform/redact, transform/user_patterns]
      exporters: [forward/metadata, forward/sample]
    # This pipeline has no in-memory buffer: an acknowledgement means that the spans are on disk.
    traces/metadata:
      receivers: [forward/metadata]
      processors: [transform/remove_content]
      exporters: [clickhouse]
    traces/sample:
      receivers: [forward/sample]
      processors: [tail_sampling, batch]
      exporters: [forward/content, otlp_grpc/tempo, forward/phoenix]
    traces/content:
      receivers: [forward/content]
      processors: [transform/find_content, filter/content]
      exporters: [clickhouse/content]
    traces/phoenix:
      receivers: [forward/phoenix]
      processors: [transform/phoenix]
      exporters: [otlp_http/phoenix]
    logs:
      receivers: [otlp]
      processors:
        - memory_limiter
        - transform/remove_content
        - transform/hash_content
        - transform/redact
        - transform/user_patterns
        - transform/event_name
      exporters: [clickhouse]
    metrics:
      receivers: [otlp]
      processors:
        - memory_limiter
        - transform/redact
        - transform/user_patterns
        - transform/arrival
        - delta_to_cumulative
        - transform/since
      exporters: [prometheus, forward/zeros]
    metrics/zeros:
      receivers: [forward/zeros]
      processors: [filter/new_series, transform/zero]
      exporters: [prometheus/zeros]
    # No memory_limiter, so that the Collector's metrics are still exported at the memory limit.
    metrics/scraped:
      receivers: [prometheus]
      processors: [transform/redact, transform/user_patterns]
      exporters: [prometheus]

extensions:
  health_check:
    endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_HEALTH_PORT:-13133}
  file_storage:
    directory: ${env:COLLECTOR_DATA:-/var/lib/otelcol}
    create_directory: true
    fsync: true
    compaction:
      directory: ${env:COLLECTOR_DATA:-/var/lib/otelcol}
      on_rebound: true
      cleanup_on_start: true

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_GRPC_PORT:-4317}
        max_recv_msg_size_mib: 128
      http:
        endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_HTTP_PORT:-4318}
        max_request_body_size: 134217728
  prometheus:
    config:
      global:
        scrape_interval: ${env:COLLECTOR_SCRAPE_INTERVAL:-15s}
      scrape_configs:
        - job_name: otelcol
          static_configs:
            - targets: ['127.0.0.1:${env:COLLECTOR_SELF_METRICS_PORT:-8888}']
        - job_name: targets
          file_sd_configs:
            - files: ['${env:COLLECTOR_TARGETS:-/etc/otelcol/targets}/*.yml']

connectors:
  forward/metadata:
  forward/sample:
  forward/content:
  forward/phoenix:
  forward/zeros:

exporters:
  clickhouse: &clickhouse
    endpoint: ${env:CLICKHOUSE_ENDPOINT:-tcp://clickhouse:9000}
    username: ${env:CLICKHOUSE_USER:-default}
    password: ${env:CLICKHOUSE_PASSWORD:-}
    database: spanglass
    create_schema: false
    # The queue already batches, and a batch must remain queued until ClickHouse has written it.
    async_insert: false
    timeout: 60s
    retry_on_failure: &retry_forever
      initial_interval: 1s
      max_interval: ${env:COLLECTOR_RETRY_INTERVAL:-10s}
      max_elapsed_time: 0
    sending_queue: &queue
      storage: file_storage
      sizer: bytes
      queue_size: ${env:COLLECTOR_QUEUE_BYTES:-2000000000}
      num_consumers: 2
      batch:
        flush_timeout: 2s
        min_size: ${env:COLLECTOR_BATCH_BYTES:-16000000}
  clickhouse/content:
    <<: *clickhouse
    traces_table_name: otel_traces_content
  otlp_grpc/tempo:
    endpoint: ${env:TEMPO_ENDPOINT:-tempo:4317}
    tls:
      insecure: true
    compression: snappy
    timeout: 30s
    retry_on_failure: *retry_forever
    sending_queue: &small_batch_queue
      <<: *queue
      batch:
        flush_timeout: 200ms
        min_size: ${env:COLLECTOR_BATCH_BYTES:-8000000}
        max_size: 16000000
  otlp_http/phoenix:
    endpoint: ${env:PHOENIX_ENDPOINT:-http://phoenix:6006}
    compression: none
    timeout: 60s
    retry_on_failure: *retry_forever
    sending_queue: *small_batch_queue
  prometheus:
    endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_METRICS_PORT:-8889}
    metric_expiration: 10m
  prometheus/zeros:
    endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_ZEROS_PORT:-8890}
    send_timestamps: true
    metric_expiration: 2m

processors:
  memory_limiter:
    check_interval: 1s
    limit_mib: ${env:COLLECTOR_MEMORY_MIB:-4096}

  # With SPANGLASS_HASH_CONTENT, replaces content with keyed hashes.
  transform/hash_content: ${file:deploy/collector/generated/hash-content.yaml}

  # Masks personal data and credentials.
  transform/redact: ${file:deploy/collector/generated/redact.yaml}

  # Masks your own patterns. `npm run collector:patterns -- spanglass.config.json` writes the file.
  transform/user_patterns: ${file:${env:COLLECTOR_USER_PATTERNS:-deploy/collector/user-patterns.yaml}}

  # Removes content from every span, and from log records outside SPANGLASS_SAMPLE_PERCENT.
  transform/remove_content: ${file:deploy/collector/generated/remove-content.yaml}

  # Clears the name of each span that has no content, so that the filter drops it.
  transform/find_content: ${file:deploy/collector/generated/find-content.yaml}
  filter/content:
    trace_conditions:
      - span.name == ""

  # Adds the OpenInference attributes that Phoenix does not derive from gen_ai attributes.
  transform/phoenix: ${file:deploy/collector/generated/phoenix.yaml}

  # Samples a trace as soon as any of its spans matches a condition of any policy.
  tail_sampling:
    sampling_strategy: span-ingest
    decision_wait: ${env:SPANGLASS_SAMPLE_WAIT:-15m}
    decision_wait_after_root_received: ${env:SPANGLASS_SAMPLE_WAIT_AFTER_ROOT:-0s}
    num_traces: ${env:SPANGLASS_SAMPLE_TRACES:-50000}
    # Drop decisions are not cached, so a late failure still samples the rest of its trace.
    decision_cache:
      sampled_cache_size: 500000
    policies:
      # SPANGLASS_SAMPLE_PERCENT of trace ids, by the same hash that samples log content.
      - ${file:deploy/collector/generated/sample-rate.yaml}
      - name: failed
        type: ottl_condition
        ottl_condition:
          error_mode: ignore
          span:
            - span.attributes["spanglass.run.outcome"] == "failed"
            - span.attributes["spanglass.run.outcome"] == "limited"
            - span.attributes["spanglass.run.outcome"] == "unfinished"
            # Inside a run only the outcome counts, because the run may handle the error.
            - span.status.code == STATUS_CODE_ERROR and span.attributes["spanglass.run.id"] == nil
      - name: slow
        type: ottl_condition
        ottl_condition:
          error_mode: ignore
          span:
            - span.end_time_unix_nano - span.start_time_unix_nano
              >= Double(${env:SPANGLASS_SAMPLE_SLOW_SECONDS:-30}) * 1000000000.0
              and span.attributes["gen_ai.operation.name"] != nil
      - name: costly
        type: ottl_condition
        ottl_condition:
          error_mode: ignore
          span:
            - span.attributes["spanglass.run.cost_usd"] >= Double(${env:SPANGLASS_SAMPLE_COSTLY_USD:-0.5})
            - span.attributes["spanglass.cost.usd"] >= Double(${env:SPANGLASS_SAMPLE_COSTLY_USD:-0.5})
      - name: flagged
        type: ottl_condition
        ottl_condition:
          error_mode: ignore
          span:
            - span.attributes["spanglass.flagged"] == true
            - span.attributes["spanglass.guardrail.decision"] != nil
              and span.attributes["spanglass.guardrail.decision"] != "allowed"

  # The sampler emits one trace at a time, and each queue write waits for an fsync.
  batch:
    timeout: 200ms

  # The exporter writes the EventName column only if ClickHouse was reachable at startup.
  transform/event_name:
    log_statements:
      - set(log.attributes["event.name"], log.event_name) where log.event_name != ""

  # Prometheus' increase() misses the first sample of a series, which is the only sample of a
  # one-shot job. Each accumulated delta stream is therefore a separate series, labeled with the
  # arrival time of its first delta, and a second exporter emits a zero sample just before that
  # time.
  transform/arrival:
    metric_statements:
      # If unset, these labels would differ between the two exporters.
      - statements:
          - set(resource.attributes["service.name"], "unknown_service") where resource.attributes["service.name"] == nil
          - set(resource.attributes["service.instance.id"], "unknown") where resource.attributes["service.instance.id"] == nil
      # Masking can give two deltas the same labels. They merge only if their start times are
      # equal, and otherwise delta_to_cumulative drops the second as out of order.
      - conditions:
          - metric.aggregation_temporality == AGGREGATION_TEMPORALITY_DELTA
        statements:
          - set(datapoint.start_time, datapoint.time)
      - conditions:
          - metric.aggregation_temporality == AGGREGATION_TEMPORALITY_DELTA
        statements:
          - aggregate_on_attributes("sum")
      - conditions:
          - metric.aggregation_temporality == AGGREGATION_TEMPORALITY_DELTA
        statements:
          - set(datapoint.start_time, Now())
          - set(datapoint.attributes["counted_since"], "")
  delta_to_cumulative:
    # Shorter than the exporter's metric_expiration, so that an expired series restarts with a zero.
    max_stale: 8m
    max_streams: ${env:COLLECTOR_MAX_SERIES:-200000}
  transform/since:
    metric_statements:
      - set(datapoint.attributes["counted_since"], String(UnixMilli(datapoint.start_time))) where datapoint.attributes["counted_since"] == ""
  filter/new_series:
    metric_conditions:
      - datapoint.attributes["counted_since"] == nil or datapoint.start_time < Now() - Duration("30s")
  transform/zero:
    metric_statements:
      - statements:
          - set(datapoint.start_time, datapoint.start_time - Duration("10s"))
          - set(datapoint.time, datapoint.start_time)
          - set(datapoint.value_int, 0) where metric.type == METRIC_DATA_TYPE_SUM
      - conditions:
          - metric.type != METRIC_DATA_TYPE_SUM
        statements:
          - set(datapoint.count, 0)
          - set(datapoint.sum, 0.0)
          - set(datapoint.bucket_counts, nil)
