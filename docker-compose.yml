services:
  oddsbox:
    # The Dockerfile sets the health check and the user.
    build: .
    restart: unless-stopped
    # Running requests get eight seconds, and then the day's backup gets a minute.
    stop_grace_period: 75s
    ports:
      - '${PUBLISH:-127.0.0.1:3000}:3000'
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: postgresql://oddsbox:${POSTGRES_PASSWORD:-oddsbox}@postgres/oddsbox
      BACKUP_DIR: ${BACKUP_DIR:-/backups}
    volumes:
      - backups:/backups
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: oddsbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-oddsbox}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers only on a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, oddsbox]
      interval: 5s
      retries: 12

volumes:
  database:
  backups:
