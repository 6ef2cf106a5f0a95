global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [records.yml, alerts.yml]

# Docker's DNS answers a service's name with the address of each of its replicas.
scrape_configs:
  - job_name: gateway
    dns_sd_configs:
      - { names: [gateway], type: A, port: 8787, refresh_interval: 10s }
  - job_name: routing-worker
    dns_sd_configs:
      - { names: [routing-worker], type: A, port: 8787, refresh_interval: 10s }
  - job_name: compaction-worker
    dns_sd_configs:
      - { names: [compaction-worker], type: A, port: 8787, refresh_interval: 10s }
