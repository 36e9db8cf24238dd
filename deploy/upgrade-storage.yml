# Copies the documents of an installation that used SeaweedFS to the `data` volume.
# See "Upgrading from SeaweedFS" in docs/deployment.md.
services:
  copy-documents:
    extends: { file: docker-compose.yml, service: migrate }
    entrypoint: [node, /app/dist/cli/copy-bucket.js]
    command: []
    environment:
      CLOUDPAPER_S3_BUCKET: documents
      CLOUDPAPER_S3_ENDPOINT: http://s3:8333
      AWS_ACCESS_KEY_ID: cloudpaper
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY:?this installation has no SeaweedFS}
    depends_on:
      s3: { condition: service_healthy }

  # Under its earlier name, so that it replaces the old container and two never share the volume.
  s3:
    image: chrislusf/seaweedfs:4.18
    working_dir: /data
    entrypoint:
      - weed
      - server
      - -dir=.
      # The master, volume and filer ports ask for no key, so they stay inside the container.
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -master.telemetry=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
    environment:
      AWS_ACCESS_KEY_ID: cloudpaper
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
    stop_grace_period: 30s
    volumes: ['documents:/data']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8333']
      interval: 5s
      start_period: 120s
