// Only an integration can reject a call, and only a `generateText` or `streamText` call: the AI SDK
// swallows errors from every other callback. However, its events share their headers, prompt and
// tools objects with the provider package, so a getter on one of them can throw before the request
// is sent.
import { type ModelCall, type RejectedCall, warnOnce } from '@spanglass/core';

export function throwOnRead(requestData: object | undefined, rejection: Error): boolean {
  if (!requestData || (Array.isArray(requestData) && requestData.length === 0)) {
    warnOnce(
      'ai-sdk rejection',
      'An AI SDK stream was sent although Spanglass rejected it, because the call sets telemetry.integrations or recordInputs: false. Register integrations with registerTelemetry() instead.',
    );
    return false;
  }
  return Reflect.defineProperty(requestData, 0, {
    enumerable: true,
    configurable: true,
    get() {
      throw rejection;
    },
  });
}

/** `tryReject` returns false if it cannot stop the call, which is then sent and recorded. */
export function startUnlessRejected(
  startCall: (cannotReject: boolean) => ModelCall | RejectedCall | undefined,
  tryReject: (rejection: Error) => boolean,
): ModelCall | undefined {
  const call = startCall(false);
  if (!call?.rejection) return call;
  return tryReject(call.rejection) ? undefined : (startCall(true) as ModelCall | undefined);
}
