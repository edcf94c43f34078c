import type { ReactNode } from 'react';
import { useApiQuery } from '../api.ts';
import { EmptyState } from '../components/states.tsx';

export function Welcome(): ReactNode {
  const setup = useApiQuery('setup').data;
  if (!setup) return null;
  const startCommand = [
    `OTEL_EXPORTER_OTLP_ENDPOINT=${location.origin}`,
    'OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf',
    setup.hashKeyAssignment,
    'node --import spanglass/register app.js',
  ];
  return (
    <EmptyState title="Waiting for the first run">
      <title>Spanglass</title>
      <p>Runs appear here as they arrive. Start your application with Spanglass:</p>
      <pre>{startCommand.filter(Boolean).join(' \\\n  ')}</pre>
      <p>
        Any other OpenTelemetry sender can use the same endpoint. To load a file of traces
        {setup.needsPassword && ", with the server's password in CLICKHOUSE_PASSWORD"}:
      </p>
      <pre>{setup.importCommand}</pre>
    </EmptyState>
  );
}
