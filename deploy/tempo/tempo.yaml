# Tempo 3 as one process, on local disk.
stream_over_http_enabled: true

server:
  http_listen_port: 3200

distributor:
  # Above the Collector's limit for one attribute. The default of 2,048 truncates message JSON.
  max_attribute_bytes: 1048576
  receivers:
    otlp:
      protocols:
        grpc:
          endpoint: 0.0.0.0:4317
          max_recv_msg_size_mib: 32

storage:
  trace:
    backend: local
    wal:
      path: /var/tempo/wal
    local:
      path: /var/tempo/blocks

overrides:
  defaults:
    global:
      # A long run with content exceeds the default of 5 MB.
      max_bytes_per_trace: 100000000
    compaction:
      # Traces contain content. Unlike the global block_retention, this override accepts days.
      block_retention: ${SPANGLASS_CONTENT_DAYS}d

usage_report:
  reporting_enabled: false
