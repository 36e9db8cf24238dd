# Creates the namespace. A worker gives it its search attributes and schedules.
set -u

# The server's port opens a little before it can answer.
for _ in $(seq 60); do
  temporal operator namespace describe --namespace default >/dev/null 2>&1 && exit 0
  temporal operator namespace create --namespace default --retention 720h && exit 0
  sleep 2
done
exit 1
