# A load balancer in front of two Collectors, with 10% sampling. See docs/guides/deployment.md.
services:
  balancer:
    image: otel/opentelemetry-collector-contrib:0.165.0
    restart: unless-stopped
    command: [--config=/etc/otelcol/balancer.yaml]
    environment:
      COLLECTOR_HOST: 0.0.0.0
      BALANCER_COLLECTORS: '[collector:4317, collector-2:4317]'
    ports:
      - 127.0.0.1:4317:4317
      - 127.0.0.1:4318:4318
    volumes:
      - ./deploy/collector/balancer.yaml:/etc/otelcol/balancer.yaml:ro
    depends_on: [collector, collector-2]

  collector:
    environment:
      SPANGLASS_SAMPLE_PERCENT: ${SPANGLASS_SAMPLE_PERCENT:-10}
    ports: !reset []

  collector-2:
    extends:
      file: docker-compose.yml
      service: collector
    environment:
      COLLECTOR_NAME: collector-2
      SPANGLASS_SAMPLE_PERCENT: ${SPANGLASS_SAMPLE_PERCENT:-10}
    ports: !reset []
    volumes: !override
      - ./otel-collector-config.yaml:/etc/otelcol/config.yaml:ro
      - ./deploy/collector:/etc/otelcol/deploy/collector:ro
      - collector-2:/var/lib/otelcol

  chown-volumes:
    volumes:
      - collector-2:/volumes/collector-2

  prometheus:
    volumes:
      - ./deploy/prometheus/scale-targets:/etc/prometheus/targets:ro

volumes:
  collector-2:
