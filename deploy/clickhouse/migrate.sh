#!/bin/bash
# The equivalent of `spanglass migrate`, using only the tools in the ClickHouse image. Idempotent.
# The environment variables are listed in docs/reference/store.md.
set -euo pipefail

url=${CLICKHOUSE_URL:-http://clickhouse:8123}
sql=$(dirname "$0")/sql

exit_with_error() {
  echo "migrate: $1" >&2
  exit 1
}

send_request() {
  wget -q -O- --no-proxy --tries=1 --content-on-error --post-data="$1" \
    --header="X-ClickHouse-User: ${CLICKHOUSE_USER:-default}" \
    --header="X-ClickHouse-Key: ${CLICKHOUSE_PASSWORD:-}" "$url/?wait_end_of_query=1"
}

run_query() {
  local response
  response=$(send_request "$1") || exit_with_error "ClickHouse at $url: ${response:-no response, or an incorrect user or password}"
  printf %s "$response"
}

# The HTTP interface accepts one statement per request.
apply_sql_file() {
  local statement='' line
  while IFS= read -r line; do
    statement+=${line//@VALUE@/${2:-}}$'\n'
    if [[ $line == *';' ]]; then
      run_query "$statement"
      statement=''
    fi
  done <"$1"
}

read_setting() {
  run_query "SELECT argMax(value, changed_at) FROM spanglass.settings WHERE name = '$1'"
}

# If the variable is empty, the setting retains its saved value, or the default on the first run.
apply_setting() {
  local name=$1 variable=$2 default=$3 saved_value value
  saved_value=$(read_setting "$name")
  value=${!variable:-${saved_value:-$default}}
  [[ $value =~ ^[1-9][0-9]{0,3}$ ]] || exit_with_error "$variable must be an integer from 1 to 9999, not '$value'"
  [[ $value == "$saved_value" ]] || apply_sql_file "$sql/set-$name.sql" "$value"
}

for _ in $(seq "${CLICKHOUSE_WAIT_SECONDS:-60}"); do
  wget -q -O /dev/null --no-proxy --tries=1 "$url/ping" && break
  sleep 1
done

apply_sql_file "$sql/database.sql"
migrations=("$sql"/migration-*.sql)
version=$(read_setting version)
((${version:-0} <= ${#migrations[@]})) ||
  exit_with_error "this store was written by a newer Spanglass (schema $version; these files support ${#migrations[@]}). Nothing was changed."
[[ -z $(read_setting cluster) ]] || exit_with_error 'this store is on a cluster: use `spanglass migrate`.'
for migration in "${migrations[@]:${version:-0}}"; do apply_sql_file "$migration"; done

apply_setting metadataDays SPANGLASS_METADATA_DAYS 90
apply_setting contentDays SPANGLASS_CONTENT_DAYS 30
apply_setting rawDays SPANGLASS_RAW_DAYS 7
apply_setting unfinishedMinutes SPANGLASS_UNFINISHED_MINUTES 30

checksum=$(read_setting views)
grep -q "'views', '$checksum'" "$sql/views.sql" || apply_sql_file "$sql/views.sql"
echo "The Spanglass schema is at version ${#migrations[@]}."
