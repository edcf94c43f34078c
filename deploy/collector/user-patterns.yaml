# Generated from redaction.patterns of a spanglass.config.json. To change it, run:
#   npm run collector:patterns -- path/to/spanglass.config.json
error_mode: propagate
