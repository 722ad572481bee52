# The site behind Caddy, on SQLite. Its settings are in .env; see docs/hosts/internet.md.
name: wasteland-ledger

services:
  ledger:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      WASTELAND_HOSTS: ${LEDGER_DOMAIN:?Put the site's name into .env, as in LEDGER_DOMAIN=ledger.example.org}
      WASTELAND_HTTPS: "true"
      WASTELAND_PROXIES: "1"
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      LEDGER_DOMAIN: ${LEDGER_DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
