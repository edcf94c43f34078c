// npm runs this for a git URL install, which has the build tools, and for `npm pack`, which may not.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const command = existsSync('node_modules/tsdown')
  ? 'tsdown --config-loader native'
  : 'node dev-packages/build/launch.js build';

// Build output goes to stderr, because `npm pack --json` writes its result to stdout.
execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
