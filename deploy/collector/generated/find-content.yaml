# Generated from dev-packages/codegen/collector-rules by `npm run generate`. Do not edit.
trace_statements:
  - set(span.name, "")
  - set(span.cache, span.attributes)
  - keep_keys(span.cache, ${file:deploy/collector/generated/literals/find-content-keys-1.ottl})
  - set(span.name, "content") where Len(span.cache) != Len(span.attributes)
  - set(span.name, "content") where span.status.message != "" or Len(span.events) > 0 or Len(span.links) > 0
