#!/bin/bash
# Sets Phoenix's default retention policy to ClickHouse's content retention. Phoenix reads its
# variable only on first start, and then deletes weekly. Uses only the tools in the ClickHouse
# image.
set -uo pipefail

clickhouse=${CLICKHOUSE_URL:-http://clickhouse:8123}
phoenix=${PHOENIX_ENDPOINT:-http://phoenix:6006}
# The shortest interval that Phoenix supports.
sweep_schedule='0 * * * *'

send_request() {
  wget -q -O- --no-proxy --tries=1 --timeout=120 --content-on-error "$@"
}

read_content_days() {
  send_request --header="X-ClickHouse-User: ${CLICKHOUSE_USER:-default}" \
    --header="X-ClickHouse-Key: ${CLICKHOUSE_PASSWORD:-}" \
    --post-data="SELECT argMax(value, changed_at) FROM spanglass.settings WHERE name = 'contentDays'" \
    "$clickhouse/"
}

# GraphQL reports errors with status 200, so the callers check the response body.
send_graphql() {
  send_request --header='Content-Type: application/json' \
    ${PHOENIX_API_KEY:+"--header=Authorization: Bearer $PHOENIX_API_KEY"} \
    --post-data="{\"query\": \"${1//\"/\\\"}\"}" "$phoenix/graphql"
}

report_error() {
  echo "sync-retention: $1 ${2:0:300}" >&2
}

sync_retention() {
  local days response policy
  days=$(read_content_days)
  [[ $days =~ ^[1-9][0-9]*$ ]] ||
    { report_error "cannot read contentDays from ClickHouse at $clickhouse." "$days"; return 1; }

  response=$(send_graphql '{ defaultProjectTraceRetentionPolicy { id } }')
  [[ $response =~ \"id\":\ ?(\"[^\"]+\") ]] ||
    { report_error "cannot read the retention policy of Phoenix at $phoenix." "$response"; return 1; }
  policy="id: ${BASH_REMATCH[1]}, cronExpression: \"$sweep_schedule\", rule: {maxDays: {maxDays: $days}}"
  response=$(send_graphql "mutation { patchProjectTraceRetentionPolicy(input: {$policy}) { node { id } } }")
  [[ $response == *'"node"'* && $response != *'"errors"'* ]] ||
    { report_error "cannot set the retention policy of Phoenix at $phoenix." "$response"; return 1; }

  [[ $days == "${applied_days:-}" ]] && return
  applied_days=$days
  echo "Phoenix keeps traces for $days days."
  [[ $days == "${SPANGLASS_CONTENT_DAYS:-30}" ]] ||
    report_error "ClickHouse and Phoenix keep content for $days days, but Tempo for ${SPANGLASS_CONTENT_DAYS:-30}." \
      "Set SPANGLASS_CONTENT_DAYS=$days and run 'docker compose up -d'."
}

while true; do
  sync_retention
  sleep "${RETENTION_SYNC_SECONDS:-60}"
done
