// libchdb contains `clickhouse local`, which serves TCP and HTTP after `SYSTEM START LISTEN`.
import { Worker } from 'node:worker_threads';
import { libchdbPath } from 'chdb/libchdb';
import { DataType, load, open } from 'ffi-rs';

// `chdb_query_cmdline` never returns, so a worker thread detects the exit of the parent process.
const parentWatcher = new Worker(
  `const parent = process.ppid;
   setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGKILL'), 500);`,
  { eval: true },
);
await new Promise((resolve) => parentWatcher.once('online', resolve));

const infiniteQuery =
  'SELECT sleepEachRow(1) FROM system.numbers SETTINGS max_block_size = 1 FORMAT Null';
const commandLine = [
  'clickhouse',
  ...process.argv.slice(2),
  `--query=SYSTEM START LISTEN TCP; SYSTEM START LISTEN HTTP; ${infiniteQuery}`,
];
open({ library: 'chdb', path: libchdbPath() });
load({
  library: 'chdb',
  funcName: 'chdb_query_cmdline',
  retType: DataType.External,
  paramsType: [DataType.I32, DataType.StringArray],
  paramsValue: [commandLine.length, commandLine],
});
process.exit(1);
