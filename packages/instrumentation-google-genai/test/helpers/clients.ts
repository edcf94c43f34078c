import { GoogleGenAI } from '@google/genai';
import { instrumentWith } from '@spanglass/core';
import { createMemoryProvider } from '@spanglass/test-utils';
import { googleGenAIInstrumentor } from '../../src/index.ts';

export const MODEL = 'gemini-2.5-flash';

const retryOptions = { attempts: 2, initialDelay: 0.001 };

export const createClient = (fetch) =>
  new GoogleGenAI({ apiKey: 'canary-key', httpOptions: { fetch, retryOptions } });

// With an explicit `authClient`, the auth library performs no credential lookup.
const authClient = {
  getRequestHeaders: async () => new Headers({ authorization: 'Bearer canary-key' }),
};

export const createVertexClient = (fetch) =>
  new GoogleGenAI({
    vertexai: true,
    project: 'shop',
    location: 'europe-west1',
    googleAuthOptions: { authClient },
    httpOptions: { fetch, retryOptions },
  });

/** Creates an instrumented client whose requests go to an in-memory provider that runs `script`. */
export const createScriptedClient = (script, clientFactory = createClient) =>
  instrumentWith([googleGenAIInstrumentor], clientFactory(createMemoryProvider(script).fetch));
