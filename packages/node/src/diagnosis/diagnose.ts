import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';
import { getConfigFilePath, type Diagnosis, getPinnedProviders, getPolicy } from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';
import { createInstrumentations } from '../instrumentations.ts';
import { readManifest } from '../manifest.ts';
import { startRegistration } from '../register.ts';
import { checkEndpoints } from './check-endpoints.ts';
import { checkSdks } from './check-sdks.ts';

/** Registers as `spanglass/register` would in the working directory, and reports on the result. */
export async function diagnoseSetup(): Promise<Diagnosis> {
  startRegistration({}, true);
  const disabled = !getPinnedProviders();
  const { content = {}, redaction, prices = {}, hosts = {} } = getPolicy().settings;
  const catalogDirectory = tryRead(() =>
    dirname(findPackageJSON('@pydantic/genai-prices', import.meta.url)!),
  );
  const [endpoints, sdks] = await Promise.all([
    checkEndpoints(disabled),
    checkSdks(createInstrumentations().map(({ instrumentor }) => instrumentor)),
  ]);
  return {
    node: process.versions.node,
    configFile: getConfigFilePath(),
    disabled,
    sdks,
    endpoints,
    content: {
      mode: content.mode ?? 'NO_CONTENT',
      raw: getPolicy().isRawEnabled,
      errorMessages: content.errorMessages === true,
      hashPrompts: content.hashPrompts === true,
      hashKey: Boolean(process.env.SPANGLASS_HASH_KEY),
      patterns: redaction?.patterns?.map(({ name }) => name) ?? [],
    },
    prices: { own: Object.keys(prices), hosts, catalog: readManifest(catalogDirectory).version },
  };
}
