# Sitrep's settings, and POSTGRES_PASSWORD, go in a file named .env beside this one: see docs/deployment.md.
name: sitrep

x-sitrep: &sitrep
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://sitrep@postgres/sitrep
    # Outside the URL, so that any character may be in it.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis/0
    # So that other containers can send alerts and scrape metrics.
    SITREP_ALLOWED_HOSTS: web,host.docker.internal,${SITREP_ALLOWED_HOSTS:-}
    # So that links name the port on this machine, not the container's.
    SITREP_PUBLISH: ${SITREP_PUBLISH:-127.0.0.1:8000}
    # Every container mounts the same volume, so the key that encrypts secrets can be generated there.
    SITREP_SHARED_DATA_DIR: "yes"
  extra_hosts:
    # This machine, for a local model. Docker Desktop has the name already, and Docker on Linux does not.
    - host.docker.internal:host-gateway
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *sitrep
    command: [sitrep, serve, --host, 0.0.0.0]
    ports:
      - ${SITREP_PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 30s

  worker:
    <<: *sitrep
    command: [sitrep, worker]
    healthcheck:
      test: [CMD, sitrep, worker_alive]
      interval: 30s
      start_period: 30s

  postgres:
    image: postgres:17
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: sitrep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sitrep]
      interval: 5s

  redis:
    image: redis:7
    user: redis
    restart: unless-stopped
    # It holds nothing that the database does not, so it needs no volume.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
