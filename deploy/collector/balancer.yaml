# The load balancer for several Collectors. See docs/guides/deployment.md. It has no queue, so no
# unredacted data is stored, and an acknowledgement still means that a Collector has the data on
# disk.
service:
  extensions: [health_check]
  telemetry:
    metrics:
      readers:
        - pull:
            exporter:
              prometheus:
                host: ${env:COLLECTOR_HOST:-127.0.0.1}
                port: ${env:COLLECTOR_SELF_METRICS_PORT:-8888}
                without_type_suffix: true
                without_units: true
                without_scope_info: true
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter]
      exporters: [load_balancing/by_trace]
    logs:
      receivers: [otlp]
      processors: [memory_limiter]
      exporters: [load_balancing/by_trace]
    metrics:
      receivers: [otlp]
      processors: [memory_limiter]
      exporters: [load_balancing/by_sender]

extensions:
  health_check:
    endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_HEALTH_PORT:-13133}

receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_GRPC_PORT:-4317}
        max_recv_msg_size_mib: 128
      http:
        endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:${env:COLLECTOR_HTTP_PORT:-4318}
        max_request_body_size: 134217728

processors:
  memory_limiter:
    check_interval: 1s
    limit_mib: ${env:COLLECTOR_MEMORY_MIB:-1024}

exporters:
  load_balancing/by_trace: &balancer
    routing_key: traceID
    sending_queue:
      enabled: false
    resolver:
      static:
        # A list, such as [collector:4317, collector-2:4317].
        hostnames: ${env:BALANCER_COLLECTORS}
    protocol:
      otlp:
        tls:
          insecure: true
        compression: snappy
        timeout: 30s
        sending_queue:
          enabled: false
        retry_on_failure:
          enabled: false
  # All deltas of one process must be accumulated by the same Collector.
  load_balancing/by_sender:
    <<: *balancer
    routing_key: resource
