// Encoders for the providers' wire formats, used by replay and by the mock provider in tests.
export * from './anthropic-messages.ts';
export * from './bedrock.ts';
export * from './google.ts';
export * from './openai-chat.ts';
export * from './openai-responses.ts';
export * from './script.ts';
export * from './turn.ts';
