# In this folder: cp example.env .env, fill it in, then docker compose up -d --build
name: understudy

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: postgres://understudy:${POSTGRES_PASSWORD:?set it in .env}@postgres/understudy
    depends_on:
      postgres:
        condition: service_healthy
    # For a webhook, with a reverse proxy on the host:
    # ports: ["127.0.0.1:8080:8080"]
    volumes:
      - data:/data
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped
    logging: &rotated
      driver: local

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: understudy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, the server answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=understudy]
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped
    logging: *rotated

volumes:
  data:
  postgres:
