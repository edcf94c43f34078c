import {
  createIngestHandler,
  createUiListener,
  type Ports,
  createRedactingSink,
  startDevServer,
  createIntegerParser,
} from '@spanglass/server';
import type { StoreOptions } from '@spanglass/store';
import { dimText, formatLabel, printJson } from '@spanglass/views';
import type { Command } from 'commander';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, Ports {
  json?: boolean;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MAX_MESSAGE_LENGTH = 400;

/** Resolves on the first stop signal. A second signal terminates the process immediately. */
function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    function onSignal(): void {
      for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
      resolve();
    }
    for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  });
}

async function runDevCommand(options: Options): Promise<void> {
  await withStore({ ...options, create: true }, async (store) => {
    let lastRejectionMessage: string | undefined;
    const ingestHandler = createIngestHandler(createRedactingSink(store, options), (message) => {
      if (message !== lastRejectionMessage)
        console.error(`spanglass: rejected telemetry. ${formatLabel(message, MAX_MESSAGE_LENGTH)}`);
      lastRejectionMessage = message;
    });
    const server = await startDevServer(options, ingestHandler, createUiListener(store, options));
    const stopSignal = waitForStopSignal();
    const { url, grpcUrl } = server;
    if (options.json) printJson({ url, grpcUrl });
    else {
      console.log(`Spanglass is at ${url}

  OTLP/HTTP  ${url}
  OTLP/gRPC  ${grpcUrl}

${dimText('Traces and logs are redacted and stored. Metrics are not kept. Ctrl-C stops it.')}`);
    }
    await stopSignal;
    await server.close();
  });
}

export function defineCommand(command: Command): void {
  const parsePort = adaptParser(createIntegerParser(65_535, 0));
  addStoreOptions(command)
    .option(
      '--port <port>',
      'the port for the web UI and OTLP over HTTP; 0 selects a free port',
      parsePort,
      4318,
    )
    .option('--grpc-port <port>', 'the port for OTLP over gRPC', parsePort, 4317)
    .option('--json', 'print the addresses as JSON')
    .action(runDevCommand);
}
