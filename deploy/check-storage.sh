# Fails if documents are still in the SeaweedFS volume, rather than let the services start without them.
set -eu
seaweedfs_directory=$1

[ -n "${CLOUDPAPER_S3_BUCKET:-}" ] && exit 0
[ -e "$CLOUDPAPER_DATA/bucket-copied.json" ] && exit 0
entries=$(ls -A "$seaweedfs_directory") && [ -z "$entries" ] && exit 0

cat >&2 <<'END'
This installation's documents are in SeaweedFS, and Cloud Paper now keeps them in the "data" volume.
Copy them, then run `docker compose up --detach` again:

  docker compose stop api worker
  docker compose -f docker-compose.yml -f deploy/upgrade-storage.yml run --rm --build copy-documents

If they are in an S3 store of your own, set CLOUDPAPER_S3_BUCKET in .env instead.
END
exit 1
