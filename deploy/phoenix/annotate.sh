#!/bin/bash
# Copies scores from ClickHouse to Phoenix, which accepts annotations only through its API. Uses
# only the tools in the ClickHouse image. The environment variables are in
# docs/guides/evaluation.md.
set -uo pipefail

clickhouse=${CLICKHOUSE_URL:-http://clickhouse:8123}
phoenix=${PHOENIX_ENDPOINT:-http://phoenix:6006}
sql=$(dirname "$0")/annotations.sql
temp_dir=$(mktemp -d)
trap 'rm -rf "$temp_dir"' EXIT

send_post() {
  wget -q --no-proxy --tries=1 --timeout=120 --content-on-error "$@"
}

# Sends the scores that were stored in the last $1 seconds. Idempotent.
copy_scores() {
  local body
  send_post -O "$temp_dir/requests" --post-file="$sql" \
    --header="X-ClickHouse-User: ${CLICKHOUSE_USER:-default}" \
    --header="X-ClickHouse-Key: ${CLICKHOUSE_PASSWORD:-}" \
    "$clickhouse/?wait_end_of_query=1&param_seconds=$1" ||
    { echo "annotate: cannot read ClickHouse at $clickhouse. $(head -c 300 "$temp_dir/requests")" >&2; return 1; }
  while IFS= read -r body; do
    printf %s "$body" >"$temp_dir/body"
    # With `sync`, Phoenix rejects the request if one span is missing. Without it, each annotation
    # waits up to ten minutes for its span.
    send_post -O "$temp_dir/response" --post-file="$temp_dir/body" --header='Content-Type: application/json' \
      ${PHOENIX_API_KEY:+"--header=Authorization: Bearer $PHOENIX_API_KEY"} "$phoenix/v1/span_annotations" ||
      { echo "annotate: cannot write to Phoenix at $phoenix. $(head -c 300 "$temp_dir/response")" >&2; return 1; }
  done <"$temp_dir/requests"
}

# Measured in $SECONDS, so that clock skew between hosts has no effect.
copied_until=$((-${ANNOTATE_HOURS:-24} * 3600))
while true; do
  start_time=$SECONDS
  # A row's stored_at is set when its insert starts, but the row is visible only after it ends.
  if copy_scores $((start_time - copied_until + 60)); then
    copied_until=$start_time
  elif [[ ${rewound_to:-} != "$copied_until" ]]; then
    # A Phoenix restart loses the annotations that were waiting for their spans, so resend them.
    copied_until=$((copied_until - 600))
    rewound_to=$copied_until
  fi
  sleep "${ANNOTATE_SECONDS:-30}"
done
