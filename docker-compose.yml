# `docker compose up` needs no editing. .env.example lists what you may want to set, and
# docs/deploy.md covers TLS, backup and upgrade.
name: jev-relay

x-service: &service
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-environment: &environment
  JEV_HOST: 0.0.0.0
  JEV_PORT: '8787'
  JEV_HOME: /var/lib/jev/state
  JEV_REDIS_URL: redis://redis:6379
  TYPESAFE_API_KEY: ${TYPESAFE_API_KEY:-}

x-jev: &jev
  <<: *service
  image: jev-relay:local
  read_only: true
  env_file:
    - path: .env
      required: false
  networks: [default, store]
  depends_on:
    redis:
      condition: service_healthy

x-worker: &worker
  <<: *jev
  # The gateway builds the image.
  pull_policy: never
  stop_grace_period: 1m
  volumes:
    - ./deploy/config:/etc/jev:ro
  environment:
    <<: *environment
    # Workers have no use for these, should .env hold them.
    JEV_KEYS: ''
    JEV_ANTHROPIC_KEY: ''
    JEV_OPENAI_KEY: ''
    JEV_GEMINI_KEY: ''

services:
  gateway:
    <<: *jev
    build: .
    command: [with-secrets, jev, serve]
    # Longer than JEV_DRAIN_SECONDS, so that open streams can finish.
    stop_grace_period: 135s
    ports:
      - ${GATEWAY_ADDRESS:-127.0.0.1:8787}:8787
    volumes:
      - ./deploy/config:/etc/jev:ro
      - gateway:/var/lib/jev/state
      - grafana-secret:/var/lib/jev/grafana
    environment:
      <<: *environment
      JEV_KEYS: ${JEV_KEYS:-}
      JEV_ALLOWED_HOSTS: gateway,${JEV_ALLOWED_HOSTS:-}
      JEV_HOLDOUT: ${JEV_HOLDOUT:-10%}
      GRAFANA_PASSWORD_FILE: /var/lib/jev/grafana/password

  routing-worker:
    <<: *worker
    command: [jev, worker, routing]

  compaction-worker:
    <<: *worker
    command: [jev, worker, compaction]

  redis:
    <<: *service
    image: redis:7.4-alpine
    user: redis
    # An evicted edit could not be replayed, so Redis must never evict.
    command: [redis-server, --appendonly, 'yes', --save, '', --maxmemory-policy, noeviction]
    stop_grace_period: 30s
    networks: [store]
    volumes:
      - redis:/data
    healthcheck:
      # redis-cli succeeds also when the answer is LOADING.
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 2m

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
    ports:
      - ${PROMETHEUS_ADDRESS:-127.0.0.1:9090}:9090
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9090/-/ready']
      interval: 5s
      start_period: 1m

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    # The gateway's user, who alone can read the password that it wrote.
    user: '1000:0'
    depends_on:
      gateway:
        condition: service_healthy
      prometheus:
        condition: service_healthy
    ports:
      - ${GRAFANA_ADDRESS:-127.0.0.1:3000}:3000
    volumes:
      - ./deploy/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./deploy/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana-secret:/var/lib/jev/grafana:ro
      - grafana:/var/lib/grafana
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /var/lib/jev/grafana/password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/jev-relay.json
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health']
      interval: 10s
      start_period: 1m

networks:
  # Redis has no password, so only the gateway and the workers can reach it.
  store:
    internal: true

volumes:
  gateway:
  redis:
  prometheus:
  grafana:
  grafana-secret:
