# In this folder:  docker compose up -d --build
# Settings are in .env. With DOMAIN set, Caddy starts too and serves https.

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '3' }

services:
  rollem:
    <<: *service
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE: ${BASE_IMAGE:-debian:12-slim}
    env_file: .env
    environment:
      ROLLEM_CREATE_PASSWORD:
      # Only this machine's own connections, such as Caddy's, come from the gateway.
      ROLLEM_TRUSTED_PROXIES: &gateway 10.213.77.1
    # Docker's published ports pass by the machine's firewall, hence loopback unless asked.
    # Before Docker 28, machines on the same network segment can reach the port even so.
    ports: ['${PUBLISH_ON:-127.0.0.1}:8080:8080']
    volumes: ['rooms:/data']
    tmpfs: [/tmp]
    ulimits:
      nofile: 65536

  caddy:
    <<: *service
    image: caddy:2
    # .env switches on the profile that is named after the domain.
    profiles: ['${DOMAIN:-no-domain}']
    environment:
      DOMAIN:
    # Through a published port, all IPv6 visitors would share one address, and so one limit.
    network_mode: host
    cap_add: [NET_BIND_SERVICE]
    volumes:
      - ../deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]

networks:
  default:
    ipam:
      config:
        - subnet: 10.213.77.0/29
          gateway: *gateway

volumes:
  rooms:
  certificates:
