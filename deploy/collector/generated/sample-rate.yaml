# Generated from dev-packages/codegen/collector-rules by `npm run generate`. Do not edit.
name: share
type: ottl_condition
ottl_condition:
  error_mode: ignore
  span:
    - ParseInt(Substring(XXH3(span.trace_id.string), 0, 4), 16) < Double(${env:SPANGLASS_SAMPLE_PERCENT:-100}) * 655.36
