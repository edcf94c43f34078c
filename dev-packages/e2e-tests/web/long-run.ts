import {
  createChatAttributes,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';

/** Creates a run of 5,000 spans, of which the last is `call 4999`. */
export const createLongRun = (trace: string): ReturnType<typeof createSpanRow>[] => [
  createSpanRow(trace, createRunAttributes(trace), { trace, ms: 5010 }),
  ...Array.from({ length: 4999 }, (_, index) =>
    createSpanRow(`call ${index + 1}`, createChatAttributes(10, trace), {
      trace,
      parent: trace,
      at: index,
    }),
  ),
];
