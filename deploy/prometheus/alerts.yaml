# A start for your own. The thresholds suit a site with a few requests a second.
groups:
  - name: terrace
    rules:
      - alert: TerraceFailing
        expr: >
          sum(rate(terrace_http_request_duration_seconds_count{status=~"5.."}[5m]))
          / sum(rate(terrace_http_request_duration_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations: { summary: More than 2% of requests fail. }

      - alert: TerraceDatabaseDown
        expr: terrace_database_up == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: An instance cannot reach the database. }

      - alert: TerraceOverloaded
        expr: sum(rate(terrace_refusals_total{key="overloaded"}[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Requests are being turned away. Add instances. }

      - alert: TerraceJobsFailed
        expr: max by (name) (terrace_jobs{state="failed"}) > 0
        labels: { severity: warning }
        annotations: { summary: 'The job {{ $labels.name }} has used up its tries.' }

      - alert: TerraceSignInFailures
        expr: >
          sum(increase(terrace_http_request_duration_seconds_count{route=~"/api/(user_signup|verify-otp)",status=~"4.."}[10m])) > 200
        labels: { severity: warning }
        annotations: { summary: Somebody may be guessing passwords or codes. }

      - alert: TerraceForbiddenCalls
        expr: sum(increase(terrace_http_request_duration_seconds_count{status="403"}[10m])) > 200
        labels: { severity: warning }
        annotations: { summary: Many calls ask for what their account may not do. }

      - alert: TerraceRateLimited
        expr: sum(increase(terrace_http_request_duration_seconds_count{status="429"}[10m])) > 500
        labels: { severity: warning }
        annotations:
          { summary: 'Many calls hit a rate limit. Behind a proxy, check TERRACE_PROXY_HOPS.' }
