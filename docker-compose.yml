# docker compose up                          one container, on 127.0.0.1:3000
# docker compose --profile replicas up nginx two replicas behind nginx, on 127.0.0.1:8080

x-keyslip: &keyslip
  build: .
  # Passed on from your shell when they are set. docs/service.md lists the other settings.
  environment:
    - API_KEY
    - CORS_ORIGINS
    - LOG_LEVEL
    - WORKERS
  read_only: true
  cap_drop: [ALL]
  # Longer than SHUTDOWN_TIMEOUT_SECONDS, so that requests in flight can finish.
  stop_grace_period: 65s
  restart: unless-stopped

services:
  keyslip:
    <<: *keyslip
    ports:
      - "127.0.0.1:3000:3000"

  replica:
    <<: *keyslip
    profiles: [replicas]
    deploy:
      replicas: 2

  nginx:
    image: nginx:stable-alpine
    profiles: [replicas]
    ports:
      - "127.0.0.1:8080:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      replica:
        condition: service_healthy
        # nginx looks up the replicas' addresses when it starts.
        restart: true
    restart: unless-stopped
