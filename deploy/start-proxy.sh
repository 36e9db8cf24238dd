# Caddy takes a password only as a hash.
set -eu
TEMPORAL_UI_HASH=$(echo "$TEMPORAL_UI_PASSWORD" | caddy hash-password)
export TEMPORAL_UI_HASH
exec caddy run --config "$(dirname "$0")/Caddyfile"
