groups:
  - name: jev-alerts
    rules:
      - alert: JevGatewayDown
        expr: absent(up{job="gateway"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No gateway answers. Members' launchers go direct.

      - alert: JevLedgerDown
        expr: min(jev_ledger_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A gateway cannot reach its ledger, so it makes no new edits.

      - alert: JevNoWorkers
        expr: max by (queue) (jev_queue_workers) == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: No worker takes {{ $labels.queue }} jobs.

      - alert: JevQueueBehind
        expr: max by (queue) (jev_queue_oldest_age_seconds) > 120
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.queue }} jobs wait over two minutes. Add workers.'

      - alert: JevBreakerOpen
        expr: avg by (breaker) (avg_over_time(jev_breaker_open[10m])) > 0.5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The {{ $labels.breaker }} breaker is mostly open, so that work is skipped.

      - alert: JevSlowRequests
        expr: histogram_quantile(0.5, sum by (le) (rate(jev_added_latency_seconds_bucket[10m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The gateway adds over a second to most requests.

      - alert: JevProviderFailing
        expr: >
          sum(rate(jev_requests_total{outcome=~"provider_error|stream_error|unreachable"}[10m]))
          / sum(rate(jev_requests_total[10m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over a fifth of requests fail at the provider.

      - alert: JevEditsLost
        expr: sum(increase(jev_recoveries_total[30m])) > 3
        labels: { severity: warning }
        annotations:
          summary: Conversations had to go on without their earlier edits. Was Redis flushed?

      - alert: JevLedgerOverCap
        expr: max(jev_ledger_bytes / jev_ledger_limit_bytes) > 1.1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Conversations in use outgrow JEV_LEDGER_MAX_MB. Check the memory of Redis.

      - alert: JevLosingMoney
        expr: jev:net_saved_dollars:increase1d < -5
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: The last day cost more than going direct would have. See jev report.
