# Adds PostgreSQL to compose.yaml. See docs/hosts/internet.md.
services:
  ledger:
    environment:
      DATABASE_URL: postgres://ledger@database/ledger
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password for the database into .env, as POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which stays closed while a new database is being set up.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "ledger"]
      interval: 5s
      start_period: 1m
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
