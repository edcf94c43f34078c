import {
  type GuardrailVerdict,
  findPropertyOwner,
  type Interceptor,
  runAndObserve,
  startGuardrail,
  wrapMethod,
} from '@spanglass/core';
import { asArray } from '@spanglass/protocols';
import { getRunnerState, INSTRUMENTATION_NAME } from './runner-state.ts';

export interface Guardrail {
  name: string;
}

interface GuardrailOutput {
  tripwireTriggered?: boolean;
  behavior?: { type: string; message?: string };
  /** A runner's guardrails nest their output in this field. */
  output?: GuardrailOutput;
}

function getVerdict(result: GuardrailOutput): GuardrailVerdict {
  const { tripwireTriggered, behavior } = result.output ?? result;
  const isBlocked = tripwireTriggered || (behavior !== undefined && behavior.type !== 'allow');
  return isBlocked ? { decision: 'blocked', reason: behavior?.message } : 'allowed';
}

function traceGuardrail(guardrail: Guardrail): Interceptor {
  return (original, self, parameters) => {
    const callOriginal = (): unknown => original.apply(self, parameters);
    const state = getRunnerState();
    const recordVerdict = (result: GuardrailOutput): GuardrailVerdict => {
      const { toolCall } = parameters[0] as { toolCall?: { callId?: string } };
      if (result.behavior?.type === 'rejectContent') state?.blockedCallIds.add(toolCall?.callId);
      return getVerdict(result);
    };
    // The SDK calls `execute` with no `this`, so the name comes from the guardrail that was patched.
    const name = (self as Partial<Guardrail> | undefined)?.name ?? guardrail.name;
    const step = state && startGuardrail(name, { decide: recordVerdict });
    return step ? runAndObserve(callOriginal, step) : callOriginal();
  };
}

/** An agent's guardrails have `execute`, and a runner's or a tool's have `run`. */
export function patchGuardrails(...guardrailLists: (Guardrail[] | undefined)[]): void {
  for (const guardrails of guardrailLists) {
    for (const guardrail of asArray(guardrails)) {
      const methodName = findPropertyOwner(guardrail, 'run') ? 'run' : 'execute';
      wrapMethod(INSTRUMENTATION_NAME, guardrail, methodName, traceGuardrail(guardrail));
    }
  }
}
