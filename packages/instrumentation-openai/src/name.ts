export const INSTRUMENTATION_NAME = 'openai';
