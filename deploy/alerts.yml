# Alert thresholds, budgets and notification channels (docs/guides/monitoring.md). To apply a change:
#
#   npm run alerts && docker compose restart prometheus alertmanager

# US dollars, for all services together, by UTC day and month.
budgets:
  dailyUsd: 100
  dailyPercent: 120
  monthlyUsd: 3000
  forecastPercent: 80

failures:
  runPercent: 5
  modelCallPercent: 5
  toolPercent: 10

latency:
  runP95Seconds: 15
  runP99Seconds: 30
  firstChunkP95Seconds: 5
  anomalyFactor: 2
  anomalyMinimumSeconds: 1

tokens:
  loop: 20000 # 5000, 10000, 20000, 50000, 100000 and so on
  anomalyFactor: 3

cost:
  spikeFactor: 3
  spikeMinimumUsd: 5
  weeklyGrowthPercent: 20

rateLimit:
  remainingPercent: 10

hallucination:
  checks: [hallucination, judge, inconsistency]
  score: 0.7 # in tenths
  pileUp: 10 # such scores in 24 hours

guardrails:
  jumpFactor: 3
  jumpMinimumPercent: 5

pipeline:
  queuePercent: 80

minimum:
  traffic: 20 # runs, calls or decisions behind a ratio or a percentile
  affected: 3 # failed, slow or intercepted ones among them
  historyDays: 3 # behind a baseline

# Names of alerts to disable, such as RunLatencyP99.
disabled: []

# No notification is sent until a channel is set. Secrets are files in deploy/alertmanager/secrets.
notify:
  grafanaUrl: http://localhost:3000 # the base URL of runbook links
  digestAt: '09:00'
  timeZone: UTC # of the digest and the maintenance windows
  # slack:
  #   urlFile: slack-url
  # pagerduty:
  #   keyFile: pagerduty-key
  # email:
  #   server: smtp.example.com:587
  #   from: alerts@example.com
  #   to: agents@example.com
  #   finance: finance@example.com
  #   username: alerts
  #   passwordFile: smtp-password
  # webhook:
  #   url: https://example.com/alerts

maintenance:
  # - { days: [sunday], from: '23:00', to: '01:00' }

# The last day of each new feature's grace period.
newFeatures:
  # refunds: 2027-02-01
