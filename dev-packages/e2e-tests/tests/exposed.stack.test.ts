import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { createTraceId, sendSpans, startCollector } from '../index.ts';
import { runExample } from '../sending/example.ts';

jest.setTimeout(600_000);

const FILES = ['otel-collector-config.yaml', 'deploy/collector/exposed.yaml'];
const directory = mkdtempSync(join(tmpdir(), 'spanglass-tls-'));
const certificate = join(directory, 'cert.pem');

let collector;
beforeAll(async () => {
  const options =
    '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout key.pem -out cert.pem';
  execFileSync('openssl', ['req', ...options.split(' ')], { cwd: directory, stdio: 'ignore' });
  collector = await startCollector(
    { COLLECTOR_TLS: directory, SPANGLASS_OTLP_TOKEN: 'right' },
    FILES,
  );
});
afterAll(async () => {
  await collector?.stop();
  rmSync(directory, { recursive: true });
});

function getStatusForHeaders(headers) {
  const options = {
    method: 'POST',
    ca: readFileSync(certificate),
    headers: { 'content-type': 'application/json', ...headers },
  };
  return new Promise((resolve, reject) => {
    request(`https://${collector.http}/v1/traces`, options, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end('{}');
  });
}

test('the Collector accepts only TLS with the correct token', async () => {
  expect(await getStatusForHeaders({ authorization: 'Bearer right' })).toBe(200);
  expect(await getStatusForHeaders({ authorization: 'Bearer wrong' })).toBe(401);
  expect(await getStatusForHeaders({})).toBe(401);
  await expect(sendSpans(collector, [{ traceId: createTraceId() }])).rejects.toThrow('400');
});

test('an application exports with the variables in docs/guides/deployment.md', async () => {
  await runExample(collector.grpc, {
    OTEL_EXPORTER_OTLP_ENDPOINT: `https://${collector.grpc.replace('127.0.0.1', 'localhost')}`,
    OTEL_EXPORTER_OTLP_HEADERS: 'authorization=Bearer%20right',
    OTEL_EXPORTER_OTLP_CERTIFICATE: certificate,
  });
  expect(await collector.readSelfMetric('otelcol_receiver_accepted_spans')).toBeGreaterThan(0);
});

test('the Collector does not start without a token', async () => {
  await expect(startCollector({ COLLECTOR_TLS: directory }, FILES)).rejects.toThrow(/token/);
});
