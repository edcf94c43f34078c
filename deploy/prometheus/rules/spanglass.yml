# Generated from deploy/alerts.yml by `npm run alerts`.
groups:
  - name: spanglass
    rules:
      - record: spanglass:notes_are_whole
        expr: count(last_over_time(up{job="otelcol"}[50m] offset 30s) or absent_over_time(up{job="otelcol"}[7d] offset 30s))
      - record: spanglass:runs:seen
        expr: spanglass_runs_total{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:runs:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, spanglass_run_outcome) (
          spanglass:runs:seen - last_over_time(spanglass:runs:seen[1h] offset 1ms) >= 0
          or spanglass:runs:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:runs:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:runs:seen and min_over_time(spanglass_runs_total{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:agent_calls:seen
        expr: gen_ai_invoke_agent_duration_seconds_count{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:agent_calls:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature) (
          spanglass:agent_calls:seen - last_over_time(spanglass:agent_calls:seen[1h] offset 1ms) >= 0
          or spanglass:agent_calls:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:agent_calls:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:agent_calls:seen and min_over_time(gen_ai_invoke_agent_duration_seconds_count{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:run_seconds:seen
        expr: gen_ai_invoke_agent_duration_seconds_bucket{spanglass_run_root="true", spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:run_seconds:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, le) (
          spanglass:run_seconds:seen - last_over_time(spanglass:run_seconds:seen[1h] offset 1ms) >= 0
          or spanglass:run_seconds:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:run_seconds:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:run_seconds:seen and min_over_time(gen_ai_invoke_agent_duration_seconds_bucket{spanglass_run_root="true", spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          )
      - record: spanglass:run_tokens:seen
        expr: spanglass_run_tokens_sum{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:run_tokens:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature) (
          spanglass:run_tokens:seen - last_over_time(spanglass:run_tokens:seen[1h] offset 1ms) >= 0
          or spanglass:run_tokens:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:run_tokens:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:run_tokens:seen and min_over_time(spanglass_run_tokens_sum{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:runs_with_tokens:seen
        expr: spanglass_run_tokens_count{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:runs_with_tokens:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature) (
          spanglass:runs_with_tokens:seen - last_over_time(spanglass:runs_with_tokens:seen[1h] offset 1ms) >= 0
          or spanglass:runs_with_tokens:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:runs_with_tokens:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:runs_with_tokens:seen and min_over_time(spanglass_run_tokens_count{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:token_marks:seen
        expr: spanglass_run_token_marks_total{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:token_marks:added
        expr: |-
          sum by (job, gen_ai_agent_name, spanglass_run_token_mark) (
          spanglass:token_marks:seen - last_over_time(spanglass:token_marks:seen[1h] offset 1ms) >= 0
          or spanglass:token_marks:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:token_marks:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:token_marks:seen and min_over_time(spanglass_run_token_marks_total{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:model_calls:seen
        expr: '{__name__=~"gen_ai_client_inference_duration_seconds_count|gen_ai_client_embeddings_duration_seconds_count", spanglass_feature!="spanglass.evaluation"}'
      - record: spanglass:model_calls:added
        expr: |-
          sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature, gen_ai_response_model, error_type) (
          spanglass:model_calls:seen - last_over_time(spanglass:model_calls:seen[1h] offset 1ms) >= 0
          or spanglass:model_calls:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:model_calls:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:model_calls:seen and min_over_time({__name__=~"gen_ai_client_inference_duration_seconds_count|gen_ai_client_embeddings_duration_seconds_count", spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:first_chunk_seconds:seen
        expr: gen_ai_client_inference_time_to_first_chunk_seconds_bucket{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:first_chunk_seconds:added
        expr: |-
          sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature, le) (
          spanglass:first_chunk_seconds:seen - last_over_time(spanglass:first_chunk_seconds:seen[1h] offset 1ms) >= 0
          or spanglass:first_chunk_seconds:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:first_chunk_seconds:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:first_chunk_seconds:seen and min_over_time(gen_ai_client_inference_time_to_first_chunk_seconds_bucket{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          )
      - record: spanglass:tool_calls:seen
        expr: spanglass_tool_calls_total{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:tool_calls:added
        expr: |-
          sum by (job, new_feature, gen_ai_tool_name, spanglass_tool_status) (
          spanglass:tool_calls:seen - last_over_time(spanglass:tool_calls:seen[1h] offset 1ms) >= 0
          or spanglass:tool_calls:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:tool_calls:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:tool_calls:seen and min_over_time(spanglass_tool_calls_total{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:guardrail_decisions:seen
        expr: spanglass_guardrail_decisions_total{spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:guardrail_decisions:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name, spanglass_guardrail_decision) (
          spanglass:guardrail_decisions:seen - last_over_time(spanglass:guardrail_decisions:seen[1h] offset 1ms) >= 0
          or spanglass:guardrail_decisions:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:guardrail_decisions:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:guardrail_decisions:seen and min_over_time(spanglass_guardrail_decisions_total{spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          ) > 0
      - record: spanglass:scores:seen
        expr: spanglass_evaluation_score_bucket{spanglass_evaluation_source=~"check|model", spanglass_feature!="spanglass.evaluation"}
      - record: spanglass:scores:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, gen_ai_evaluation_name, le) (
          spanglass:scores:seen - last_over_time(spanglass:scores:seen[1h] offset 1ms) >= 0
          or spanglass:scores:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:scores:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:scores:seen and min_over_time(spanglass_evaluation_score_bucket{spanglass_evaluation_source=~"check|model", spanglass_feature!="spanglass.evaluation"}[2m]) == 0
          )
      - record: spanglass:cost_usd:seen
        expr: spanglass_cost_usd_total
      - record: spanglass:cost_usd:added
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, spanglass_feature) (
          spanglass:cost_usd:seen - last_over_time(spanglass:cost_usd:seen[1h] offset 1ms) >= 0
          or spanglass:cost_usd:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:cost_usd:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:cost_usd:seen and min_over_time(spanglass_cost_usd_total[2m]) == 0
          ) > 0
      - record: spanglass:sender_drops:seen
        expr: spanglass_telemetry_dropped_total
      - record: spanglass:sender_drops:added
        expr: |-
          sum by (job, spanglass_signal, spanglass_drop_reason) (
          spanglass:sender_drops:seen - last_over_time(spanglass:sender_drops:seen[1h] offset 1ms) >= 0
          or spanglass:sender_drops:seen{counted_since!=""} and on () count_over_time(spanglass:notes_are_whole[1s])
          or spanglass:sender_drops:seen and on () last_over_time(up{job="otelcol"}[50m] offset 5m)
          or spanglass:sender_drops:seen and min_over_time(spanglass_telemetry_dropped_total[2m]) == 0
          ) > 0
      - record: spanglass:collector_items:seen
        expr: |-
          label_replace(label_replace({__name__=~"otelcol_(?:receiver|exporter)_(accepted|refused|sent|send_failed|enqueue_failed)_(spans|log_records|metric_points)_total"}, "fate", "$1", "__name__", "otelcol_(?:receiver|exporter)_(accepted|refused|sent|send_failed|enqueue_failed)_(spans|log_records|metric_points)_total"), "item", "$2", "__name__", "otelcol_(?:receiver|exporter)_(accepted|refused|sent|send_failed|enqueue_failed)_(spans|log_records|metric_points)_total")
          or label_replace(otelcol_deltatocumulative_datapoints_total{error!=""}, "fate", "not_counted", "", "")
          or label_replace(otelcol_processor_tail_sampling_global_count_traces_sampled_total, "fate", "$0", "decision", ".+")
      - record: spanglass:collector_items:added
        expr: |-
          sum by (instance, receiver, exporter, fate, item) (
          spanglass:collector_items:seen - last_over_time(spanglass:collector_items:seen[1h] offset 1ms) >= 0
          or spanglass:collector_items:seen and on () count_over_time(spanglass:notes_are_whole[1s])
          ) > 0
      - record: spanglass:cost_usd:dated
        expr: sum by () (sum_over_time(spanglass:cost_usd:added[1s])) * on () group_left (day) count_values("day", floor(vector(time() / 86400))) * on () group_left (month) count_values("month", year() * 100 + month())
      - record: spanglass:cost_usd:paid_at
        expr: vector(time()) and sum by () (sum_over_time(spanglass:cost_usd:added[1s]))
      - alert: RunFailures
        expr: |-
          (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added{spanglass_run_outcome=~"failed|limited|unfinished"}[15m])) >= 3)
          / (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added[15m])) >= 20)
          > 5 / 100
          or (
          (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added{spanglass_run_outcome=~"failed|limited|unfinished"}[6h])) >= 3)
          / (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added[6h])) >= 20)
          > 5 / 100
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added{spanglass_run_outcome=~"failed|limited|unfinished"}[1h]))
          unless (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs:added[15m])) >= 20)
          )
        labels:
          severity: critical
        annotations:
          summary: "{{ $value | humanizePercentage }} of the runs of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} failed"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=1
      - alert: ModelCallErrors
        expr: |-
          (sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added{error_type!="", error_type!~".*AbortError"}[15m])) >= 3)
          / (sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added[15m])) >= 20)
          > 5 / 100
          or (
          (sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added{error_type!="", error_type!~".*AbortError"}[6h])) >= 3)
          / (sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added[6h])) >= 20)
          > 5 / 100
          and sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added{error_type!="", error_type!~".*AbortError"}[1h]))
          unless (sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:model_calls:added[15m])) >= 20)
          )
        labels:
          severity: critical
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.gen_ai_request_model }} in {{ $labels.job }} failed"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=2
      - alert: ToolFailures
        expr: |-
          (sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"failed|timed_out"}[15m])) >= 3)
          / (sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"completed|failed|timed_out"}[15m])) >= 20)
          > 10 / 100
          or (
          (sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"failed|timed_out"}[6h])) >= 3)
          / (sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"completed|failed|timed_out"}[6h])) >= 20)
          > 10 / 100
          and sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"failed|timed_out"}[1h]))
          unless (sum by (job, new_feature, gen_ai_tool_name) (sum_over_time(spanglass:tool_calls:added{spanglass_tool_status=~"completed|failed|timed_out"}[15m])) >= 20)
          )
        labels:
          severity: warning
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.gen_ai_tool_name }} in {{ $labels.job }} failed"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=3
      - alert: RunLatencyP95
        expr: |-
          histogram_quantile(0.95, sum by (job, gen_ai_agent_name, new_feature, le) (sum_over_time(spanglass:run_seconds:added[15m]))) > 15
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[15m])) >= 20
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[15m])) - sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le=~"15([.]0)?"}[15m])) >= 3
        labels:
          severity: warning
        annotations:
          summary: The p95 of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} is about {{ $value | printf "%.1f" }} s
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=4
      - alert: RunLatencyP99
        expr: |-
          histogram_quantile(0.99, sum by (job, gen_ai_agent_name, new_feature, le) (sum_over_time(spanglass:run_seconds:added[15m]))) > 30
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[15m])) >= 20
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[15m])) - sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le=~"30([.]0)?"}[15m])) >= 3
        labels:
          severity: critical
        annotations:
          summary: The p99 of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} is about {{ $value | printf "%.1f" }} s
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=5
      - alert: SlowFirstChunk
        expr: |-
          histogram_quantile(0.95, sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature, le) (sum_over_time(spanglass:first_chunk_seconds:added[15m]))) > 5
          and sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:first_chunk_seconds:added{le="+Inf"}[15m])) >= 20
          and sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:first_chunk_seconds:added{le="+Inf"}[15m])) - sum by (job, gen_ai_provider_name, gen_ai_request_model, new_feature) (sum_over_time(spanglass:first_chunk_seconds:added{le=~"5([.]0)?"}[15m])) >= 3
        labels:
          severity: warning
        annotations:
          summary: The p95 time to the first chunk of {{ $labels.gen_ai_request_model }} in {{ $labels.job }} is about {{ $value | printf "%.1f" }} s
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=6
      - alert: LatencyAnomaly
        expr: |-
          (histogram_quantile(0.95, sum by (job, gen_ai_agent_name, new_feature, le) (sum_over_time(spanglass:run_seconds:added[30m]))) > 1)
          / histogram_quantile(0.95, sum by (job, gen_ai_agent_name, new_feature, le) (sum_over_time(spanglass:run_seconds:added[30m] offset 1d)))
          > 2
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[30m])) >= 20
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_seconds:added{le="+Inf"}[30m] offset 1d)) >= 20
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: The p95 of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} is about {{ $value | printf "%.1f" }} times that of this time yesterday
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=7
      - alert: RateLimitLow
        expr: |-
          min by (gen_ai_provider_name, server_address, gen_ai_request_model, spanglass_rate_limit_kind) (spanglass_rate_limit_remaining / (spanglass_rate_limit_limit > 0)) < 10 / 100
          and on (gen_ai_request_model) sum by (gen_ai_request_model) (sum_over_time(spanglass:model_calls:added[5m]))
        labels:
          severity: warning
        annotations:
          summary: "{{ $value | humanizePercentage }} of the quota of {{ $labels.spanglass_rate_limit_kind }} for {{ $labels.gen_ai_request_model }} remains"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=8
      - alert: TokenLoop
        expr: sum by (job, gen_ai_agent_name) (sum_over_time(spanglass:token_marks:added{spanglass_run_token_mark="20000"}[15m]))
        labels:
          severity: warning
        annotations:
          summary: 'Runs of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} that passed 20000 uncached tokens: {{ $value | printf "%.0f" }}'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=9
      - alert: CollectorDropsData
        expr: sum by (instance, exporter, fate, item) (sum_over_time(spanglass:collector_items:added{fate=~"send_failed|enqueue_failed|not_counted"}[15m]))
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.instance }} dropped {{ $value | printf "%.0f" }} {{ or $labels.item "metric_points" }}: {{ $labels.fate }}{{ with $labels.exporter }} for {{ . }}{{ end }}'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=20
      - alert: SenderDropsData
        expr: sum by (job, spanglass_signal, spanglass_drop_reason) (sum_over_time(spanglass:sender_drops:added[15m]))
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.job }} dropped {{ $value | printf "%.0f" }} items of {{ $labels.spanglass_signal }}: {{ $labels.spanglass_drop_reason }}'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=21
      - alert: SamplerEvictsTraces
        expr: |-
          min_over_time(spanglass:sampler_evicted_traces[2m])
          - clamp_min(max_over_time(spanglass:sampler_evicted_traces[2m] offset 15m) or 0 * spanglass:sampler_evicted_traces, 0)
          > 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.instance }} evicted {{ $value | printf "%.0f" }} traces before their sampling decision'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=22
      - alert: QueueNearlyFull
        expr: max by (instance, exporter, data_type) (otelcol_exporter_queue_size / otelcol_exporter_queue_capacity) > 80 / 100
        labels:
          severity: critical
        annotations:
          summary: The queue of {{ $labels.data_type }} for {{ $labels.exporter }} on {{ $labels.instance }} is {{ $value | humanizePercentage }} full
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=23
      - alert: CollectorDown
        expr: up{job="collector"} == 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Prometheus cannot reach {{ $labels.instance }}, so other alerts receive no new data
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=24
  - name: spanglass-history
    interval: 2m
    rules:
      - record: spanglass:cost_usd:today
        expr: sum(sum_over_time(spanglass:cost_usd:dated[1d]) and on (day) count_values("day", floor(vector(time() / 86400))))
      - record: spanglass:cost_usd:month
        expr: sum(sum_over_time(spanglass:cost_usd:dated[31d]) and on (month) count_values("month", year() * 100 + month()))
      - record: spanglass:cost_usd:forecast
        expr: (spanglass:cost_usd:month or vector(0)) + sum by () (sum_over_time(spanglass:cost_usd:added[7d])) / clamp_max((time() - min_over_time(spanglass:cost_usd:paid_at[31d])) / 86400 >= 3, 7) * (days_in_month() - day_of_month() + 1 - time() % 86400 / 86400)
      - record: spanglass:cost_usd:same_hour
        expr: |-
          label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 1d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 1d)), "days_ago", "1", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 2d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 2d)), "days_ago", "2", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 3d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 3d)), "days_ago", "3", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 4d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 4d)), "days_ago", "4", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 5d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 5d)), "days_ago", "5", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 6d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 6d)), "days_ago", "6", "", "")
          or label_replace(sum by (job) (sum_over_time(spanglass:cost_usd:added[1h] offset 7d)) or 0 * sum by (job) (sum_over_time(spanglass:cost_usd:added[1d] offset 7d)), "days_ago", "7", "", "")
      - alert: TokenAnomaly
        expr: |-
          (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_tokens:added[1h])) / (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs_with_tokens:added[1h])) >= 20))
          / (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:run_tokens:added[7d] offset 1h)) / (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs_with_tokens:added[7d] offset 1h)) >= 20))
          > 3
          and sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:runs_with_tokens:added[7d] offset 3d))
        labels:
          severity: warning
        annotations:
          summary: Runs of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} use {{ $value | printf "%.1f" }} times their baseline token count
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=10
      - alert: CostSpike
        expr: |-
          sum by (job) (sum_over_time(spanglass:cost_usd:added[1h])) >= 5 > 3 * avg by (job) (spanglass:cost_usd:same_hour)
          and count by (job) (spanglass:cost_usd:same_hour) >= 3
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.job }} cost ${{ $value | printf \"%.2f\" }} in an hour, over 3 times that hour's average"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=11
      - alert: CostDrift
        expr: |-
          (sum by (job, new_feature) (sum_over_time(spanglass:cost_usd:added{gen_ai_agent_name!="", spanglass_feature!="spanglass.evaluation"}[7d])) / (sum by (job, new_feature) (sum_over_time(spanglass:runs:added[7d])) >= 20))
          / (sum by (job, new_feature) (sum_over_time(spanglass:cost_usd:added{gen_ai_agent_name!="", spanglass_feature!="spanglass.evaluation"}[7d] offset 7d)) / (sum by (job, new_feature) (sum_over_time(spanglass:runs:added[7d] offset 7d)) >= 20))
          - 1 > 20 / 100
          and sum by (job, new_feature) (sum_over_time(spanglass:runs:added[7d] offset 10d))
        labels:
          severity: warning
        annotations:
          summary: A run in {{ $labels.job }} costs {{ $value | humanizePercentage }} more than the week before
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=12
      - alert: DailyBudget
        expr: spanglass:cost_usd:today > 100 * 120 / 100
        labels:
          severity: warning
          topic: budget
        annotations:
          summary: Today has cost ${{ $value | printf "%.2f" }}, against a budget of $100
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=13
      - alert: MonthlyBudget
        expr: (spanglass:cost_usd:forecast or spanglass:cost_usd:month) > 3000 * 80 / 100
        labels:
          severity: warning
          topic: budget
        annotations:
          summary: The forecast for this month is ${{ $value | printf "%.2f" }}, against a budget of $3000
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=14
      - alert: Hallucination
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, gen_ai_evaluation_name) (sum_over_time(spanglass:scores:added{gen_ai_evaluation_name=~"hallucination|judge|inconsistency", le="+Inf"}[1d15m]))
          - sum by (job, gen_ai_agent_name, new_feature, gen_ai_evaluation_name) (sum_over_time(spanglass:scores:added{gen_ai_evaluation_name=~"hallucination|judge|inconsistency", le="0.7"}[1d15m])) > 0
        labels:
          severity: info
          topic: hallucination
        annotations:
          summary: 'Answers of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} with a {{ $labels.gen_ai_evaluation_name }} score above 0.7 in the last day: {{ $value | printf "%.0f" }}'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=15
      - alert: HallucinationsPileUp
        expr: |-
          sum by (job, gen_ai_agent_name, new_feature, gen_ai_evaluation_name) (sum_over_time(spanglass:scores:added{gen_ai_evaluation_name=~"hallucination|judge|inconsistency", le="+Inf"}[1d15m]))
          - sum by (job, gen_ai_agent_name, new_feature, gen_ai_evaluation_name) (sum_over_time(spanglass:scores:added{gen_ai_evaluation_name=~"hallucination|judge|inconsistency", le="0.7"}[1d15m])) >= 10
        labels:
          severity: warning
          topic: hallucination
        annotations:
          summary: 'Answers of {{ $labels.job }}/{{ $labels.gen_ai_agent_name }} with a {{ $labels.gen_ai_evaluation_name }} score above 0.7 in the last day: {{ $value | printf "%.0f" }}'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=16
      - alert: ModelDrift
        expr: |-
          sum by (job, gen_ai_provider_name, gen_ai_request_model, gen_ai_response_model) (sum_over_time(spanglass:model_calls:added{gen_ai_response_model!=""}[1h]))
          unless sum by (job, gen_ai_provider_name, gen_ai_request_model, gen_ai_response_model) (sum_over_time(spanglass:model_calls:added{gen_ai_response_model!=""}[7d] offset 1h))
          and on (job, gen_ai_provider_name, gen_ai_request_model) count by (job, gen_ai_provider_name, gen_ai_request_model) (sum by (job, gen_ai_provider_name, gen_ai_request_model, gen_ai_response_model) (sum_over_time(spanglass:model_calls:added{gen_ai_response_model!=""}[7d]))) > 1
        labels:
          severity: info
        annotations:
          summary: "{{ $labels.gen_ai_response_model }} is a new response model for {{ $labels.gen_ai_request_model }} in {{ $labels.job }}"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=17
      - alert: GuardrailJump
        expr: |-
          (sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added{spanglass_guardrail_decision=~"blocked|quarantined"}[30m])) >= 3)
          / (sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[30m])) >= 20)
          > 5 / 100
          > 3 * (sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added{spanglass_guardrail_decision=~"blocked|quarantined"}[7d] offset 30m)) or 0 * sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[7d] offset 30m))) / (sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[7d] offset 30m)) >= 20)
          and sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[7d] offset 3d))
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.spanglass_guardrail_name }} intercepts {{ $value | humanizePercentage }} in {{ $labels.job }}/{{ $labels.gen_ai_agent_name }}, above its baseline rate"
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=18
      - alert: GuardrailSilent
        expr: |-
          (sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[1d] offset 30m)) >= 20)
          / on (job, gen_ai_agent_name, new_feature) group_left () (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:agent_calls:added[1d] offset 30m)) or sum by (job, new_feature) (sum_over_time(spanglass:runs:added[1d] offset 30m)))
          * on (job, gen_ai_agent_name, new_feature) group_left () (sum by (job, gen_ai_agent_name, new_feature) (sum_over_time(spanglass:agent_calls:added[30m])) or sum by (job, new_feature) (sum_over_time(spanglass:runs:added[30m])))
          >= 20
          unless sum by (job, gen_ai_agent_name, new_feature, spanglass_guardrail_name) (sum_over_time(spanglass:guardrail_decisions:added[30m]))
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.spanglass_guardrail_name }} made no decision in {{ $labels.job }}/{{ $labels.gen_ai_agent_name }}, where about {{ $value | printf "%.0f" }} were expected'
          runbook_url: http://localhost:3000/d/spanglass-runbooks?viewPanel=19
