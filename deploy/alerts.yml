# Example Prometheus rules. They expect the scrape job to be named roundkeeper.
groups:
  - name: roundkeeper
    rules:
      - alert: RoundkeeperDown
        expr: up{job="roundkeeper"} == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} does not answer"

      - alert: RoundkeeperFailing
        expr: >
          sum by (instance) (rate(roundkeeper_http_requests_total{status=~"5.."}[5m]))
          / sum by (instance) (rate(roundkeeper_http_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} fails over 2% of requests"
          description: For 503, look at Postgres. For 500, look for "request failed" in the log.

      - alert: RoundkeeperSlow
        expr: >
          histogram_quantile(0.99, sum by (instance, le)
          (rate(roundkeeper_http_request_duration_seconds_bucket{route!~".*/(stream|export|imports|simulations)"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One request in a hundred takes over a second on {{ $labels.instance }}"

      - alert: RoundkeeperPoolExhausted
        expr: rate(roundkeeper_pool_wait_seconds_total[5m]) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Requests queue for database connections on {{ $labels.instance }}"
          description: Look for slow queries and locks, and then raise pool_max_conns.

      - alert: RoundkeeperDeadlinesLate
        expr: histogram_quantile(0.9, sum by (le) (rate(roundkeeper_deadline_lateness_seconds_bucket[15m]))) > 60
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Deadlines run over a minute late

      - alert: RoundkeeperDeliveriesLate
        expr: histogram_quantile(0.5, sum by (le) (rate(roundkeeper_delivery_lag_seconds_bucket[30m]))) > 300
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Half of all deliveries arrive over five minutes late

      - alert: RoundkeeperDeliveriesFailing
        expr: >
          sum by (kind) (increase(roundkeeper_delivery_attempts_total{outcome="failed"}[1h])) > 10
          unless sum by (kind) (increase(roundkeeper_delivery_attempts_total{outcome="delivered"}[1h])) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "No {{ $labels.kind }} webhook is getting through"
          description: Check that the server can reach that service.
