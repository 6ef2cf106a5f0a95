# promtool test rules deploy/prometheus/rules.test.yml
# Each case is healthy at first, and asks which alerts fire before and after its fault.
rule_files: [records.yml, alerts.yml]
group_eval_order: [jev-records, jev-alerts]
evaluation_interval: 1m

tests:
  - name: the last of two gateways goes
    interval: 1m
    input_series:
      - { series: 'up{job="gateway", instance="a"}', values: 1x5 0x20 }
      - { series: 'up{job="gateway", instance="b"}', values: 1x15 stale }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevGatewayDown", alertstate="firing"}', eval_time: 14m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevGatewayDown", alertstate="firing"}'
        eval_time: 20m
        exp_samples:
          - labels: 'ALERTS{alertname="JevGatewayDown", alertstate="firing", severity="critical"}'
            value: 1

  - name: one gateway loses Redis
    interval: 1m
    input_series:
      - { series: 'jev_ledger_up{instance="a"}', values: 1x20 }
      - { series: 'jev_ledger_up{instance="b"}', values: 1 0 1x8 0x10 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevLedgerDown", alertstate="firing"}', eval_time: 2m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevLedgerDown", alertstate="firing"}'
        eval_time: 15m
        exp_samples:
          - labels: 'ALERTS{alertname="JevLedgerDown", alertstate="firing", severity="critical"}'
            value: 1

  - name: workers restart, and later stay away
    interval: 1m
    input_series:
      - { series: 'jev_queue_workers{queue="route"}', values: 1 0 0 1x7 0x10 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevNoWorkers", alertstate="firing"}', eval_time: 3m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevNoWorkers", alertstate="firing"}'
        eval_time: 18m
        exp_samples:
          - labels: 'ALERTS{alertname="JevNoWorkers", alertstate="firing", severity="warning", queue="route"}'
            value: 1

  - name: a queue falls behind
    interval: 1m
    input_series:
      - { series: 'jev_queue_oldest_age_seconds{queue="compact"}', values: 30x15 60+60x20 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevQueueBehind", alertstate="firing"}', eval_time: 15m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevQueueBehind", alertstate="firing"}'
        eval_time: 30m
        exp_samples:
          - labels: 'ALERTS{alertname="JevQueueBehind", alertstate="firing", severity="warning", queue="compact"}'
            value: 1

  - name: a breaker opens briefly, then for good
    interval: 1m
    input_series:
      - { series: 'jev_breaker_open{breaker="jev_routing"}', values: 0x5 1 0x10 1x20 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevBreakerOpen", alertstate="firing"}', eval_time: 15m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevBreakerOpen", alertstate="firing"}'
        eval_time: 35m
        exp_samples:
          - labels: 'ALERTS{alertname="JevBreakerOpen", alertstate="firing", severity="warning", breaker="jev_routing"}'
            value: 1

  - name: requests start to wait out the deadline
    interval: 1m
    input_series:
      - { series: 'jev_added_latency_seconds_bucket{le="1"}', values: 0+60x20 1200x30 }
      - { series: 'jev_added_latency_seconds_bucket{le="1.5"}', values: 0+60x50 }
      - { series: 'jev_added_latency_seconds_bucket{le="+Inf"}', values: 0+60x50 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevSlowRequests", alertstate="firing"}', eval_time: 20m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevSlowRequests", alertstate="firing"}'
        eval_time: 45m
        exp_samples:
          - labels: 'ALERTS{alertname="JevSlowRequests", alertstate="firing", severity="warning"}'
            value: 1

  - name: provider errors rise
    interval: 1m
    input_series:
      - { series: 'jev_requests_total{outcome="ok"}', values: 0+50x50 }
      - { series: 'jev_requests_total{outcome="provider_error"}', values: 0+1x20 20+50x30 }
    promql_expr_test:
      - {
          expr: 'ALERTS{alertname="JevProviderFailing", alertstate="firing"}',
          eval_time: 20m,
          exp_samples: [],
        }
      - expr: 'ALERTS{alertname="JevProviderFailing", alertstate="firing"}'
        eval_time: 45m
        exp_samples:
          - labels: 'ALERTS{alertname="JevProviderFailing", alertstate="firing", severity="warning"}'
            value: 1

  - name: many conversations recover at once
    interval: 1m
    input_series:
      - { series: 'jev_recoveries_total{cause="ledger_lost"}', values: 0x5 1x10 12x10 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevEditsLost", alertstate="firing"}', eval_time: 15m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevEditsLost", alertstate="firing"}'
        eval_time: 20m
        exp_samples:
          - labels: 'ALERTS{alertname="JevEditsLost", alertstate="firing", severity="warning"}'
            value: 1

  - name: the ledger outgrows its cap
    interval: 1m
    input_series:
      - { series: 'jev_ledger_bytes', values: 101x40 150x40 }
      - { series: 'jev_ledger_limit_bytes', values: 100x80 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevLedgerOverCap", alertstate="firing"}', eval_time: 40m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevLedgerOverCap", alertstate="firing"}'
        eval_time: 75m
        exp_samples:
          - labels: 'ALERTS{alertname="JevLedgerOverCap", alertstate="firing", severity="warning"}'
            value: 1

  - name: a saving turns into a loss
    interval: 1m
    input_series:
      - { series: 'jev_net_saved_dollars{instance="a"}', values: 4x70 -9x130 }
      - { series: 'process_start_time_seconds{instance="a"}', values: 1x200 }
    promql_expr_test:
      - { expr: 'ALERTS{alertname="JevLosingMoney", alertstate="firing"}', eval_time: 70m, exp_samples: [] }
      - expr: 'ALERTS{alertname="JevLosingMoney", alertstate="firing"}'
        eval_time: 150m
        exp_samples:
          - labels: 'ALERTS{alertname="JevLosingMoney", alertstate="firing", severity="warning"}'
            value: 1

  - name: savings add up across a restart, a loss and what members report
    interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{instance="a"}', values: 1 1 1 2 2 2 }
      - { series: 'jev_net_saved_dollars{instance="a", billing="api"}', values: 5 9 8 1 -1 -2 }
      - { series: 'jev_reported_net_saved_dollars{instance="a", billing="api"}', values: _ _ _ 3 3 4 }
    promql_expr_test:
      - expr: jev:net_saved_dollars:increase1d
        eval_time: 5m
        exp_samples: [{ labels: 'jev:net_saved_dollars:increase1d', value: 10 }]

  - name: savings from before the day are left out
    interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{instance="a"}', values: 1x1500 }
      - { series: 'jev_net_saved_dollars{instance="a"}', values: 100x100 93x1400 }
    promql_expr_test:
      - expr: jev:net_saved_dollars:increase1d
        eval_time: 25h
        exp_samples: [{ labels: 'jev:net_saved_dollars:increase1d', value: -7 }]

  - name: the cache hit ratio leaves out output
    interval: 1m
    input_series:
      - { series: 'jev_tokens_total{model="m", kind="cache_read"}', values: 0+180x10 }
      - { series: 'jev_tokens_total{model="m", kind="cache_write"}', values: 0+60x10 }
      - { series: 'jev_tokens_total{model="m", kind="output"}', values: 0+600x10 }
    promql_expr_test:
      - expr: model:jev_cache_hit:ratio_rate5m
        eval_time: 10m
        exp_samples: [{ labels: 'model:jev_cache_hit:ratio_rate5m{model="m"}', value: 0.75 }]
