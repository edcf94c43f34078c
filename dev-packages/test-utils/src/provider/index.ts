export * from '@spanglass/protocols/encode';
export * from './bedrock-options.ts';
export * from './loopback-provider.ts';
export * from './memory-provider.ts';
