import type { Attributes } from '@opentelemetry/api';
import { asLabel, resolveEndpoint, getSharedState } from '@spanglass/core';
import { getNestedProperty } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';

export const INSTRUMENTATION_NAME = 'mcp';

export interface Transport {
  sessionId?: string;
  _url?: URL;
}

/** The fields that are read from a client or a server. Both extend the SDK's `Protocol`. */
export interface Peer {
  _transport?: Transport;
  _requestMessageId?: number;
  _negotiatedProtocolVersion?: string;
  _requestHandlerAbortControllers?: Map<unknown, AbortController>;
}

export interface Request {
  id?: string | number;
  method: string;
  params?: { name?: string; arguments?: unknown; uri?: string; _meta?: Record<string, unknown> };
}

/** SDK version 1 does not store the protocol version that `initialize` negotiated. */
const protocolVersionsByPeer = getSharedState('mcp.versions', () => new WeakMap<Peer, unknown>());

export function recordProtocolVersion(peer: Peer, result: unknown): void {
  protocolVersionsByPeer.set(peer, getNestedProperty(result, ['protocolVersion']));
}

/** `extra` is the request metadata that a transport passes to `_onrequest`. */
export function getConnectionAttributes(peer: Peer, extra?: unknown): Attributes {
  const transport = peer._transport;
  const url = transport?._url;
  const { address, port } = resolveEndpoint(url?.origin, INSTRUMENTATION_NAME);
  const httpDetails =
    url ?? getNestedProperty(extra, ['requestInfo']) ?? getNestedProperty(extra, ['request']);
  const isStdio = transport?.constructor.name.includes('Stdio');
  const headerVersion = getNestedProperty(extra, [
    'requestInfo',
    'headers',
    'mcp-protocol-version',
  ]);
  return {
    [Attr.mcpSessionId]: asLabel(transport?.sessionId),
    [Attr.mcpProtocolVersion]: asLabel(
      peer._negotiatedProtocolVersion ?? protocolVersionsByPeer.get(peer) ?? headerVersion,
    ),
    [Attr.networkTransport]: httpDetails ? 'tcp' : isStdio ? 'pipe' : undefined,
    [Attr.networkProtocol]: url?.protocol.startsWith('ws')
      ? 'websocket'
      : httpDetails
        ? 'http'
        : undefined,
    [Attr.serverAddress]: address,
    [Attr.serverPort]: port,
  };
}
