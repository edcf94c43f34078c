import { defineConfig } from 'tsdown';
import { inlineAttributeNames } from './dev-packages/build/inline-attribute-names.js';
import { inlineExportThread, supportOlderApi } from './dev-packages/build/plugins.js';
import { PAGE_ASSETS, pageBuildConfig } from './dev-packages/build/page-build.js';
import {
  addBundledModules,
  writeThirdPartyInventory,
} from './dev-packages/build/third-party-inventory.js';

addBundledModules(PAGE_ASSETS);

const commonConfig = {
  target: 'node26',
  fixedExtension: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
  // This file stays CommonJS, so that Node and bundlers both load the price catalog lazily.
  deps: { neverBundle: [/load-price-catalog\.cjs$/], onlyBundle: false },
  outputOptions: {
    paths: (id) => (id.endsWith('load-price-catalog.cjs') ? './load-price-catalog.cjs' : id),
  },
};

export default defineConfig([
  {
    ...commonConfig,
    entry: {
      index: 'packages/node/src/entries/index.ts',
      instrumentations: 'packages/node/src/entries/instrumentations.ts',
      checks: 'packages/analysis/src/checks/index.ts',
      node: 'packages/node/src/entries/node.ts',
      probe: 'packages/node/src/entries/probe.ts',
      register: 'packages/node/src/entries/register.ts',
      testing: 'packages/replay/src/index.ts',
    },
    dts: true,
    plugins: [
      inlineAttributeNames(),
      supportOlderApi(),
      inlineExportThread(),
      writeThirdPartyInventory(),
    ],
    copy: ['packages/pricing/src/load-price-catalog.cjs', 'packages/node/src/entries/preload.cjs'],
  },
  // A separate build, so that applications do not load or bundle CLI-only code.
  {
    ...commonConfig,
    entry: { cli: 'packages/cli/src/main.ts' },
    dts: false,
    plugins: [writeThirdPartyInventory()],
  },
  { ...pageBuildConfig, plugins: [...pageBuildConfig.plugins, writeThirdPartyInventory()] },
]);
