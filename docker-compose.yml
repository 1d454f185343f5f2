# Choose a database password once, then start:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env
#   docker compose up --build
#
# The first start prints the admin token, unless .env sets ROUNDKEEPER_ADMIN_TOKEN.

name: roundkeeper

services:
  roundkeeper:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://roundkeeper@postgres/roundkeeper?sslmode=disable
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one and put it in .env}
      ROUNDKEEPER_PUBLIC_URL: ${ROUNDKEEPER_PUBLIC_URL:-http://localhost:8080}
      # These are passed on only if they are set.
      ROUNDKEEPER_ADMIN_TOKEN:
      ROUNDKEEPER_RATE_LIMIT:
      ROUNDKEEPER_TRUSTED_PROXIES:
      ROUNDKEEPER_CORS_ORIGINS:
      ROUNDKEEPER_LOG_LEVEL:
      ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS:
      ROUNDKEEPER_WEBHOOK_PROXY:
      ROUNDKEEPER_WEBHOOK_PROXY_HOSTS:
    ports:
      # Tokens travel in the clear, so put a TLS proxy in front before opening this up.
      - 127.0.0.1:8080:8080
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 40s

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: roundkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one and put it in .env}
    volumes:
      - data:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=roundkeeper]
      interval: 2s
      retries: 30

volumes:
  data:
