# Cloud Paper as separate services. See docs/deployment.md.
#
#   deploy/make-env.sh paper.example.jp
#   docker compose up --detach --build
name: cloudpaper

x-lasting: &lasting
  restart: unless-stopped
  logging:
    driver: local

x-probe: &probe
  interval: 10s
  timeout: 5s
  retries: 6
  start_period: 60s

x-cloudpaper: &cloudpaper
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  environment:
    DATABASE_URL: postgres://cloudpaper:${DATABASE_PASSWORD:?run deploy/make-env.sh}@postgres:5432/cloudpaper
    TEMPORAL_ADDRESS: temporal:7233
    CLOUDPAPER_SEALING_KEY: ${CLOUDPAPER_SEALING_KEY:?run deploy/make-env.sh}
    CLOUDPAPER_PUBLIC_URL: https://${PUBLIC_HOST:?run deploy/make-env.sh}
    # Only containers can reach the API, and the proxy replaces what a client claims.
    CLOUDPAPER_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    CLOUDPAPER_METRICS_HOST: 0.0.0.0
    CLOUDPAPER_METRICS_PORT: 9464
    # These come from .env, if it has them.
    HTTPS_PROXY:
    HTTP_PROXY:
    NO_PROXY:
    CLOUDPAPER_WEBHOOK_PROXY_CONNECT:
    CLOUDPAPER_WEBHOOK_ALLOW:
    CLOUDPAPER_MAX_UPLOADS:
    CLOUDPAPER_SMTP_URL:
    CLOUDPAPER_MAIL_FROM:
    CLOUDPAPER_LOG_LEVEL:
    CLOUDPAPER_S3_BUCKET:
    CLOUDPAPER_S3_REGION:
    CLOUDPAPER_S3_ENDPOINT:
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
  # The documents. Each is synced to disk before its upload is confirmed.
  volumes: ['data:/data']

x-serving: &serving
  <<: [*cloudpaper, *lasting]
  stop_grace_period: 20s
  healthcheck:
    <<: *probe
    test:
      - CMD
      - node
      - --eval
      - fetch(`http://127.0.0.1:$${process.env.CLOUDPAPER_METRICS_PORT}/readyz`).then((answer) => process.exit(Number(!answer.ok)))

services:
  proxy:
    <<: *lasting
    image: caddy:2.11
    entrypoint: [sh, /deploy/start-proxy.sh]
    environment:
      PUBLIC_HOST: ${PUBLIC_HOST}
      PROXY_SITES: ${PROXY_SITES:-${PUBLIC_HOST} *.${PUBLIC_HOST}}
      PROXY_TLS: ${PROXY_TLS:-internal}
      TEMPORAL_UI_PASSWORD: ${TEMPORAL_UI_PASSWORD:?run deploy/make-env.sh}
    ports: ['80:80', '443:443', '127.0.0.1:8233:8233']
    volumes: ['./deploy:/deploy:ro', 'proxy:/data']
    healthcheck:
      <<: *probe
      test: [CMD, nc, -z, 127.0.0.1, '443']
    depends_on:
      api: { condition: service_healthy }

  api:
    <<: *serving
    command: [api]
    deploy:
      replicas: ${API_REPLICAS:-2}
    depends_on:
      migrate: { condition: service_completed_successfully }

  worker:
    <<: *serving
    command: [worker]
    deploy:
      replicas: ${WORKER_REPLICAS:-1}
    depends_on:
      migrate: { condition: service_completed_successfully }
      temporal-namespace: { condition: service_completed_successfully }

  migrate:
    <<: *cloudpaper
    entrypoint: [sh, -c, 'sh /check-storage.sh /seaweedfs && exec cloudpaper "$$@"', cloudpaper]
    command: [migrate]
    volumes:
      - data:/data
      - documents:/seaweedfs:ro
      - ./deploy/check-storage.sh:/check-storage.sh:ro
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *lasting
    image: postgres:18
    command:
      - postgres
      - --max_connections=300
      - --shared_buffers=256MB
      - --random_page_cost=1.1
      - --jit=off
      # A recycled WAL segment would keep deleted values.
      - --wal_recycle=off
      # Statements and error details quote users' data, so they stay out of the log.
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env.sh}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
      DATABASE_PASSWORD: ${DATABASE_PASSWORD}
      TEMPORAL_DATABASE_PASSWORD: ${TEMPORAL_DATABASE_PASSWORD:?run deploy/make-env.sh}
    shm_size: 256mb
    stop_grace_period: 60s
    volumes:
      - postgres:/var/lib/postgresql
      - ./deploy/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      <<: *probe
      # By TCP, because the server that runs the first set-up listens on a socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]

  temporal-schema:
    image: temporalio/admin-tools:1.31.0
    entrypoint: [sh, /deploy/temporal-schema.sh]
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: 5432
      SQL_USER: temporal
      SQL_PASSWORD: ${TEMPORAL_DATABASE_PASSWORD}
      SCHEMA_FOLDER: /etc/temporal/schema/postgresql/v12
    volumes: ['./deploy:/deploy:ro']
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    <<: *lasting
    image: temporalio/server:1.31.0
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_DATABASE_PASSWORD}
      BIND_ON_IP: 0.0.0.0
      # Browsers block this port. One on a Linux host could otherwise reach the container's address.
      FRONTEND_HTTP_PORT: 10080
      DYNAMIC_CONFIG_FILE_PATH: /deploy/temporal.yaml
      LOG_LEVEL: error
    volumes: ['./deploy:/deploy:ro']
    healthcheck:
      <<: *probe
      test: [CMD, nc, -z, 127.0.0.1, '7233']
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    image: temporalio/admin-tools:1.31.0
    entrypoint: [sh, /deploy/temporal-namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    volumes: ['./deploy:/deploy:ro']
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    <<: *lasting
    image: temporalio/ui:2.49.1
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      # Browsers block this port, so they must go through the proxy.
      TEMPORAL_UI_PORT: 10080
    healthcheck:
      <<: *probe
      test: [CMD, nc, -z, 127.0.0.1, '10080']
    depends_on:
      temporal: { condition: service_healthy }

volumes:
  postgres:
  data:
  # SeaweedFS's, in an older installation. Otherwise empty.
  documents:
  proxy:
