# Generated from dev-packages/codegen/collector-rules by `npm run generate`. Do not edit.
error_mode: propagate
trace_statements:
  - statements:
      - set(span.cache, span.attributes)
      - keep_keys(span.cache, ${file:deploy/collector/generated/literals/find-content-keys-1.ottl})
      - delete_matching_keys(span.attributes, ${file:deploy/collector/generated/literals/remove-content-pattern-1.ottl}) where Len(span.cache) != Len(span.attributes)
      - set(span.status.message, "")
  - statements:
      - delete_matching_keys(spanevent.attributes, ${file:deploy/collector/generated/literals/remove-content-pattern-1.ottl})
      - delete_key(spanevent.attributes, "exception.stacktrace") where not IsMatch(scope.name, "^@?spanglass")
log_statements:
  - conditions:
      - not (log.trace_id.string == "00000000000000000000000000000000") and not (ParseInt(Substring(XXH3(log.trace_id.string), 0, 4), 16) < Double(${env:SPANGLASS_SAMPLE_PERCENT:-100}) * 655.36)
      - log.trace_id.string == "00000000000000000000000000000000" and not (ParseInt(Substring(XXH3(UUID()), 0, 4), 16) < Double(${env:SPANGLASS_SAMPLE_PERCENT:-100}) * 655.36)
    statements:
      - set(log.cache, log.attributes)
      - keep_keys(log.cache, ${file:deploy/collector/generated/literals/find-content-keys-1.ottl})
      - delete_matching_keys(log.attributes, ${file:deploy/collector/generated/literals/remove-content-pattern-1.ottl}) where Len(log.cache) != Len(log.attributes)
      - delete_key(log.attributes, "exception.stacktrace") where not IsMatch(scope.name, "^@?spanglass")
      - set(log.body, "")
