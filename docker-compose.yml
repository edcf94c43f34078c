# All backend services. See docs/guides/deployment.md. Settings come from the environment or .env.
name: spanglass

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-clickhouse-image: &clickhouse-image clickhouse/clickhouse-server:26.8.34.13

services:
  # The image has no shell, so it has no health check here.
  collector:
    <<: *service
    image: otel/opentelemetry-collector-contrib:0.165.0
    command: [--config=/etc/otelcol/config.yaml]
    # The configuration includes files by paths relative to this directory.
    working_dir: /etc/otelcol
    environment:
      COLLECTOR_HOST: 0.0.0.0
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-spanglass}
      # Runs garbage collection rarely, but always before memory_limiter rejects data.
      GOGC: '400'
      GOMEMLIMIT: ${GOMEMLIMIT:-3GiB}
      # Passed through if set. The defaults are in otel-collector-config.yaml.
      COLLECTOR_MEMORY_MIB:
      COLLECTOR_QUEUE_BYTES:
      COLLECTOR_MAX_SERIES:
      SPANGLASS_HASH_KEY:
      SPANGLASS_HASH_CONTENT:
      SPANGLASS_KEEP_LINKS:
      SPANGLASS_SAMPLE_PERCENT:
      SPANGLASS_SAMPLE_SLOW_SECONDS:
      SPANGLASS_SAMPLE_COSTLY_USD:
      SPANGLASS_SAMPLE_WAIT:
      SPANGLASS_SAMPLE_WAIT_AFTER_ROOT:
      SPANGLASS_SAMPLE_TRACES:
    ports:
      - 127.0.0.1:4317:4317
      - 127.0.0.1:4318:4318
    volumes:
      - ./otel-collector-config.yaml:/etc/otelcol/config.yaml:ro
      - ./deploy/collector:/etc/otelcol/deploy/collector:ro
      - ./deploy/collector/targets:/etc/otelcol/targets:ro
      - collector:/var/lib/otelcol
    stop_grace_period: 30s
    depends_on:
      chown-volumes:
        condition: service_completed_successfully
      migrate:
        condition: service_completed_successfully

  # A new volume is owned by root, but the Collector and Tempo run as user 10001.
  chown-volumes:
    image: *clickhouse-image
    user: root
    entrypoint: [sh, -c, 'chown 10001:10001 /volumes/*']
    network_mode: none
    volumes:
      - collector:/volumes/collector
      - tempo:/volumes/tempo

  clickhouse:
    <<: *service
    image: *clickhouse-image
    environment:
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-spanglass}
      CLICKHOUSE_GRAFANA_PASSWORD: ${CLICKHOUSE_GRAFANA_PASSWORD:-spanglass-grafana}
    ports:
      - 127.0.0.1:8123:8123
    volumes:
      - ./deploy/clickhouse/config.d/system-logs.xml:/etc/clickhouse-server/config.d/system-logs.xml:ro
      - ./deploy/clickhouse/users.d/grafana.xml:/etc/clickhouse-server/users.d/grafana.xml:ro
      - clickhouse:/var/lib/clickhouse
    ulimits:
      nofile: 262144
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8123/ping']
      interval: 5s
      retries: 30

  migrate:
    image: *clickhouse-image
    entrypoint: [bash, /spanglass/migrate.sh]
    environment:
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-spanglass}
      SPANGLASS_METADATA_DAYS:
      SPANGLASS_CONTENT_DAYS:
      SPANGLASS_RAW_DAYS:
      SPANGLASS_UNFINISHED_MINUTES:
    volumes:
      - ./deploy/clickhouse:/spanglass:ro
    depends_on:
      clickhouse:
        condition: service_healthy

  phoenix:
    <<: *service
    image: arizephoenix/phoenix:version-23.7.0
    environment:
      PHOENIX_HOST: 0.0.0.0
      PHOENIX_WORKING_DIR: /data
      # Read on the first start only. sync-retention applies later changes.
      PHOENIX_DEFAULT_RETENTION_POLICY_DAYS: ${SPANGLASS_CONTENT_DAYS:-30}
      PHOENIX_TELEMETRY_ENABLED: 'false'
      PHOENIX_ALLOW_EXTERNAL_RESOURCES: 'false'
      PHOENIX_DISABLE_AGENT_ASSISTANT: 'true'
    ports:
      - 127.0.0.1:6006:6006
    volumes:
      - phoenix:/data
    healthcheck:
      test:
        - CMD
        - python3
        - -c
        - import urllib.request; urllib.request.urlopen('http://127.0.0.1:6006/readyz')
      interval: 10s
      retries: 30

  # Copies feedback, checks and review marks from ClickHouse to Phoenix's annotations.
  annotate:
    <<: *service
    image: *clickhouse-image
    entrypoint: [bash, /spanglass/annotate.sh]
    init: true
    environment:
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-spanglass}
      ANNOTATE_HOURS:
      ANNOTATE_SECONDS:
      PHOENIX_API_KEY:
    volumes:
      - ./deploy/phoenix:/spanglass:ro
    depends_on:
      migrate:
        condition: service_completed_successfully

  # Applies the content retention that `migrate` saved to Phoenix, through its API.
  sync-retention:
    <<: *service
    image: *clickhouse-image
    entrypoint: [bash, /spanglass/sync-retention.sh]
    init: true
    environment:
      CLICKHOUSE_PASSWORD: ${CLICKHOUSE_PASSWORD:-spanglass}
      PHOENIX_API_KEY:
      SPANGLASS_CONTENT_DAYS:
    volumes:
      - ./deploy/phoenix:/spanglass:ro
    depends_on:
      migrate:
        condition: service_completed_successfully

  # The image has no shell, so it has no health check here.
  tempo:
    <<: *service
    image: grafana/tempo:3.1.1
    command: [-target=all, -config.file=/etc/tempo/tempo.yaml, -config.expand-env=true]
    environment:
      SPANGLASS_CONTENT_DAYS: ${SPANGLASS_CONTENT_DAYS:-30}
    volumes:
      - ./deploy/tempo:/etc/tempo:ro
      - tempo:/var/tempo
    depends_on:
      chown-volumes:
        condition: service_completed_successfully

  prometheus:
    <<: *service
    image: prom/prometheus:v3.16.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=45d
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9090/-/ready']
      interval: 5s
      retries: 60
    depends_on:
      alertmanager:
        condition: service_healthy

  alertmanager:
    <<: *service
    image: prom/alertmanager:v0.35.0
    command:
      - --config.file=/etc/alertmanager/alertmanager.yml
      - --storage.path=/alertmanager
      - --cluster.listen-address=
    ports:
      - 127.0.0.1:9093:9093
    volumes:
      - ./deploy/alertmanager:/etc/alertmanager:ro
      - alertmanager:/alertmanager
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9093/-/ready']
      interval: 5s
      retries: 30

  grafana:
    <<: *service
    image: grafana/grafana:13.3.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:-spanglass}
      CLICKHOUSE_GRAFANA_PASSWORD: ${CLICKHOUSE_GRAFANA_PASSWORD:-spanglass-grafana}
      GF_PLUGINS_PREINSTALL: grafana-clickhouse-datasource
      GF_ANALYTICS_ENABLED: 'false'
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
      GF_NEWS_NEWS_FEED_ENABLED: 'false'
      GF_SECURITY_DISABLE_GRAVATAR: 'true'
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health']
      interval: 5s
      retries: 60
    depends_on:
      clickhouse:
        condition: service_healthy
      prometheus:
        condition: service_healthy

volumes:
  alertmanager:
  clickhouse:
  collector:
  grafana:
  phoenix:
  prometheus:
  tempo:
