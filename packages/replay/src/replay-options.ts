/** The options of `replay()`. */
export interface ReplayOptions {
  /**
   * `recorded` returns the recorded model responses, and `live` sends model calls to the provider.
   * Tools return recorded results in both modes. Default: `recorded`.
   */
  model?: 'recorded' | 'live';
  /** Delays each step by its recorded duration, for code with its own timers. Default: `false`. */
  delays?: boolean;
  /** The application's error classes, so that recorded errors pass `instanceof`. Default: none. */
  errors?: readonly (abstract new (...parameters: never[]) => Error)[];
  /**
   * Functions that return a result for a call without a recorded one, keyed by tool, retrieval or
   * memory name. Default: none.
   */
  fallbacks?: Readonly<Record<string, (input: never) => unknown>>;
  /**
   * The addresses that the code may connect to: a host, `host:port`, or a socket path. Default:
   * none.
   */
  allow?: readonly string[];
  /** Hosts that are blocked without failing the replay, such as an error tracker. Default: none. */
  ignore?: readonly string[];
}

const STRING_ARRAY_SCHEMA = { type: 'array', items: { type: 'string' } };

export const optionsSchema: object = {
  type: 'object',
  properties: {
    model: { enum: ['recorded', 'live'] },
    delays: { type: 'boolean' },
    errors: { type: 'array' },
    fallbacks: { type: 'object' },
    allow: STRING_ARRAY_SCHEMA,
    ignore: STRING_ARRAY_SCHEMA,
  },
  additionalProperties: false,
};

/** Thrown when a replay cannot continue. It does not indicate whether the agent is correct. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
}
