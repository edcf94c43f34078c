# A configuration overlay that enables TLS and bearer token authentication on the OTLP receiver.
extensions:
  bearertokenauth:
    token: ${env:SPANGLASS_OTLP_TOKEN}

receivers:
  otlp:
    protocols:
      grpc: &protected
        auth:
          authenticator: bearertokenauth
        tls:
          cert_file: ${env:COLLECTOR_TLS:-/etc/otelcol/tls}/cert.pem
          key_file: ${env:COLLECTOR_TLS:-/etc/otelcol/tls}/key.pem
          reload_interval: 1h
      http: *protected

service:
  extensions: [file_storage, health_check, bearertokenauth]
