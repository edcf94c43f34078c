packages:
  - packages/*
  - dev-packages/*
  - examples

# The root's optional peer (chdb) is installed by the packages that test with it.
autoInstallPeers: false

# Packages test with test-utils, which imports them. The linter rejects cycles among shipped code.
ignoreWorkspaceCycles: true

# The lock file pins every version, and the SDKs under test are meant to be the newest.
minimumReleaseAge: 0

allowBuilds:
  '@parcel/watcher': false
  '@swc/core': false
  chdb: false
  esbuild: false
  protobufjs: false
  unrs-resolver: false

catalog:
  '@anthropic-ai/sdk': ^1.25.0
  openai: ^7.83.0
  zod: ^4.7.4
