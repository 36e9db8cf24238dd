#!/bin/sh
# Writes the .env that docker-compose.yml needs, with new secrets.
set -eu
host=${1:?Name the public host, as in: deploy/make-env.sh paper.example.jp}
case $host in *[!A-Za-z0-9.-]*)
  echo "Give a bare host name or IPv4 address, with no https://, port or path." >&2
  exit 1
  ;;
esac

cd "$(dirname "$0")/.."
if [ -e .env ]; then
  echo ".env exists. It holds the keys to your data, so it is left as it is." >&2
  exit 1
fi

umask 077
{
  echo "PUBLIC_HOST=$host"
  for name in CLOUDPAPER_SEALING_KEY POSTGRES_PASSWORD DATABASE_PASSWORD \
    TEMPORAL_DATABASE_PASSWORD TEMPORAL_UI_PASSWORD; do
    echo "$name=$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')"
  done
} >.env
echo "Wrote $PWD/.env"
