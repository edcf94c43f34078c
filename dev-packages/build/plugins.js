import { fileURLToPath } from 'node:url';
import { Rolldown } from 'tsdown';
import { addBundledModules } from './third-party-inventory.js';

const resolvePath = (relativePath) => fileURLToPath(new URL(relativePath, import.meta.url));

/** Resolves the bundled SDK's imports of `@opentelemetry/api` to api-shim.js. */
export const supportOlderApi = () => ({
  name: 'support-older-api',
  resolveId: {
    order: 'pre',
    filter: { id: /^@opentelemetry\/api$/ },
    handler: (_, importer) =>
      /node_modules[/\\]@opentelemetry[/\\].*\.mjs$/.test(importer)
        ? resolvePath('api-shim.js')
        : undefined,
  },
});

const LAZY_REQUIRE = /\(\/\* @__PURE__ \*\/ __require\(\)\)\(/g;

// The gRPC exporter loads gRPC through `createRequire()`, which no bundler option follows. Without
// this rewrite, gRPC is missing from the bundle and every gRPC export fails.
const lazyRequirePlugin = {
  name: 'bundle-lazy-requires',
  transform: {
    filter: { id: /node_modules[/\\]@opentelemetry[/\\].*\.mjs$/, code: '__createRequire' },
    handler: (code) => code.replaceAll(LAZY_REQUIRE, 'require('),
  },
};

/** Bundles the export thread into the string that thread-source.ts exports. */
export const inlineExportThread = () => ({
  name: 'inline-export-thread',
  load: {
    filter: { id: /[/\\]export[/\\]thread-source\.ts$/ },
    async handler() {
      const { output } = await Rolldown.build({
        input: resolvePath('../../packages/node/src/export/thread/main.ts'),
        platform: 'node',
        plugins: [lazyRequirePlugin],
        resolve: {
          alias: {
            '@opentelemetry/otlp-transformer': resolvePath(
              '../../packages/node/src/export/thread/pass-through.ts',
            ),
          },
        },
        // Only gRPC's server code requires it.
        external: ['@grpc/proto-loader'],
        write: false,
        output: { format: 'cjs', minify: true, codeSplitting: false, dynamicImportInCjs: false },
      });
      addBundledModules(output[0].moduleIds);
      return `export const THREAD_SOURCE: string = ${JSON.stringify(output[0].code)};`;
    },
  },
});
