# Exposes the OTLP receiver to other hosts, with TLS and a bearer token. See
# docs/guides/deployment.md.
services:
  collector:
    command: [--config=/etc/otelcol/config.yaml, --config=/etc/otelcol/exposed.yaml]
    environment:
      # Required: the Collector fails to start if this is unset.
      SPANGLASS_OTLP_TOKEN:
    ports: !override
      - ${SPANGLASS_OTLP_ADDRESS:-127.0.0.1}:4317:4317
      - ${SPANGLASS_OTLP_ADDRESS:-127.0.0.1}:4318:4318
    volumes:
      - ./deploy/collector/exposed.yaml:/etc/otelcol/exposed.yaml:ro
      - ./deploy/tls:/etc/otelcol/tls:ro
