groups:
  - name: pipeline-loss
    rules:
      # The sampler's dropped_too_early metric includes sampled traces, and is updated only after
      # decision_wait. This rule counts the traces that were evicted from memory without a decision.
      - record: spanglass:sampler_evicted_traces
        expr: >-
          sum by (instance) (otelcol_processor_tail_sampling_sampling_trace_removal_age_count)
          - (
            sum by (instance) (otelcol_processor_tail_sampling_global_count_traces_sampled_total)
            or 0 * sum by (instance) (otelcol_processor_tail_sampling_sampling_trace_removal_age_count)
          )
