services:
  roundkeeper:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s # the bot gives what is in flight 20 s, and then has to close
    environment:
      ROUNDKEEPER_TOKEN: ${ROUNDKEEPER_TOKEN:?Put ROUNDKEEPER_TOKEN=... in a file called .env}
      ROUNDKEEPER_DATABASE_URL: ${ROUNDKEEPER_DATABASE_URL:-}
      ROUNDKEEPER_DAILY_BACKUPS: ${ROUNDKEEPER_DAILY_BACKUPS:-7}
    volumes:
      - data:/data
    logging:
      driver: local # rotates, unlike the default

volumes:
  data:
