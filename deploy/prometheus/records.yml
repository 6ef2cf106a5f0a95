groups:
  - name: jev-records
    rules:
      # Savings can fall, so increase() cannot tell a loss from a restart. A label with the process's
      # start time gives each run a series of its own, whose first value counts from zero.
      - record: run:jev_net_saved_dollars:sum
        expr: >
          sum by (instance, billing) ({__name__=~"jev_(reported_)?net_saved_dollars"})
          * on (instance) group_left (started) count_values by (instance) ("started", process_start_time_seconds)
      - record: run:jev_saved_tokens:sum
        expr: >
          sum by (instance) ({__name__=~"jev_(reported_)?saved_tokens"})
          * on (instance) group_left (started) count_values by (instance) ("started", process_start_time_seconds)

      - record: model:jev_cache_hit:ratio_rate5m
        expr: >
          sum by (model) (rate(jev_tokens_total{kind="cache_read"}[5m]))
          / (sum by (model) (rate(jev_tokens_total{kind!="output"}[5m])) > 0)

      - record: jev:net_saved_dollars:increase1d
        expr: >
          sum(last_over_time(run:jev_net_saved_dollars:sum[1d]))
          - (sum(last_over_time(run:jev_net_saved_dollars:sum[1h] offset 1d) and last_over_time(run:jev_net_saved_dollars:sum[1d])) or vector(0))
