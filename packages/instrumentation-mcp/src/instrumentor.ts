import { type Instrumentor, interceptableToolSources, wrapMethod } from '@spanglass/core';
import { isObject, getNestedProperty } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME } from './peer.ts';
import { cancelPendingOnClose, traceReceivedRequest } from './received-requests.ts';
import { traceSentRequests } from './sent-requests.ts';

/** Finds `Protocol.prototype` from a module, a class, a client, a server or an `McpServer`. */
function findProtocolPrototype(target: unknown): object | undefined {
  const roots = [
    target,
    ...['Protocol', 'Client', 'Server', 'server'].map((name) => getNestedProperty(target, [name])),
  ];
  for (const root of roots) {
    let basePrototype: object | undefined;
    const firstPrototype: unknown = typeof root === 'function' ? root.prototype : root;
    for (
      let prototype = firstPrototype;
      isObject(prototype);
      prototype = Object.getPrototypeOf(prototype)
    )
      if (Object.hasOwn(prototype, '_onrequest')) basePrototype = prototype;
    if (basePrototype) return basePrototype;
  }
  return undefined;
}

function patchProtocol(target: unknown): boolean {
  const protocol = findProtocolPrototype(target);
  wrapMethod(INSTRUMENTATION_NAME, protocol, '_onclose', cancelPendingOnClose);
  // In version 2, some requests do not pass through `request()`.
  const isSendPatched =
    wrapMethod(
      INSTRUMENTATION_NAME,
      protocol,
      '_requestWithSchemaViaCodec',
      traceSentRequests(1),
    ) || wrapMethod(INSTRUMENTATION_NAME, protocol, 'request', traceSentRequests(0));
  if (isSendPatched) interceptableToolSources.add(INSTRUMENTATION_NAME);
  return (
    isSendPatched && wrapMethod(INSTRUMENTATION_NAME, protocol, '_onrequest', traceReceivedRequest)
  );
}

const VERSION_2_FILES = ['dist/index.mjs', 'dist/index.cjs'];

export const mcpInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: {
    '@modelcontextprotocol/sdk': '>=1.10.0',
    '@modelcontextprotocol/client': '>=2.0.0',
    '@modelcontextprotocol/server': '>=2.0.0',
  },
  modules: [
    {
      packageName: '@modelcontextprotocol/sdk',
      files: [
        'dist/esm/shared/protocol.js',
        'dist/cjs/shared/protocol.js',
        'dist/shared/protocol.js',
      ],
      patch: patchProtocol,
    },
    { packageName: '@modelcontextprotocol/client', files: VERSION_2_FILES, patch: patchProtocol },
    { packageName: '@modelcontextprotocol/server', files: VERSION_2_FILES, patch: patchProtocol },
  ],
  instrument: patchProtocol,
};
