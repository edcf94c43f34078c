import { readFileSync } from 'node:fs';
import { Spec, Validation } from '@cyclonedx/cyclonedx-library';
import { expect, test } from '@jest/globals';

const readText = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const sbomText = readText('dist/sbom.cdx.json');

test('the SBOM is valid CycloneDX', async () => {
  const validator = new Validation.JsonStrictValidator(Spec.Version.v1dot6);
  expect(await validator.validate(sbomText)).toBeNull();
});

test.each([
  ['the instrumentation', '@opentelemetry/sdk-trace'],
  ['the export thread', '@grpc/grpc-js'],
  ['the CLI', 'commander'],
  ['the web UI', 'react-dom'],
  ['the web UI font', '@fontsource-variable/inter'],
])('the SBOM lists what %s bundles, at its installed version', (_, name) => {
  const { version } = JSON.parse(readText(`node_modules/${name}/package.json`));
  expect(JSON.parse(sbomText).components).toContainEqual(
    expect.objectContaining({ name, version }),
  );
});
