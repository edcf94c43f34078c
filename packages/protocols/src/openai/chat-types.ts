// OpenAI's chat types, extended with the fields of compatible hosts. The SDK's types are too
// strict: many of their required fields can be absent.
import type { WireContent } from './parts.ts';
import type { WireUsage } from './usage.ts';

export interface WireFunctionCall {
  name?: string;
  arguments?: string | null;
}

export interface WireToolCall {
  index?: number;
  id?: string;
  function?: WireFunctionCall;
  custom?: { name?: string; input?: string };
}

export interface ChatMessage {
  role?: string;
  name?: string;
  content?: WireContent;
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  tool_calls?: WireToolCall[] | null;
  tool_call_id?: string;
  function_call?: WireFunctionCall | null;
  audio?: { data?: string; transcript?: string } | null;
}

export interface Choice {
  index?: number;
  message?: ChatMessage;
  delta?: ChatMessage | null;
  /** Legacy completions */
  text?: string;
  finish_reason?: string | null;
  error?: unknown;
  /** Moonshot reports the usage of a stream in this field. */
  usage?: WireUsage;
}

/** A response, or one chunk of it. */
export interface Completion {
  id?: string;
  model?: string;
  service_tier?: string | null;
  system_fingerprint?: string | null;
  choices?: Choice[] | null;
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage };
  error?: unknown;
}
