# The Collector scrapes the targets in each file of this directory, and reloads the files on change.
- targets: ['alertmanager:9093']
  labels:
    job: alertmanager
