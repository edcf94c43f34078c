# Prometheus reads no environment variables, so addresses are in targets/.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

storage:
  tsdb:
    # The zero sample of a new series may arrive out of order. See otel-collector-config.yaml.
    out_of_order_time_window: 30m

rule_files:
  - rules/*.yml

alerting:
  alertmanagers:
    - file_sd_configs:
        - files: [targets/alertmanager.yml]

scrape_configs:
  - job_name: collector
    # `job` is the sender's service.name, and `instance` its service.instance.id.
    honor_labels: true
    file_sd_configs:
      - files: [targets/collector*.yml]
