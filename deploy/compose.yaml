# A live site on one machine, for a proxy on that machine to serve over HTTPS.
# Copy example.env to .env in this folder, fill it in, and run: docker compose up --detach
name: terrace

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: postgres://terrace:${DATABASE_PASSWORD:?Set it in .env}@database/terrace
      TERRACE_PROXY_HOPS: 1
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - files:/data
      # Uploads pass through here, and may be too large for memory.
      - scratch:/tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    init: true
    restart: unless-stopped
    stop_grace_period: 35s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: terrace
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256m
    restart: unless-stopped
    healthcheck:
      # Over TCP, because while it is being created it answers on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=terrace]
      interval: 5s
      retries: 20

volumes:
  database:
  files:
  scratch:
