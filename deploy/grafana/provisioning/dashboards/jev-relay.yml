apiVersion: 1
providers:
  - name: Jev Relay
    type: file
    options:
      path: /etc/grafana/dashboards
