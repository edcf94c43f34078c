export { converseApi, converseStreamApi } from './converse.ts';
export { type ModelBodyFormat, createInvocation, type InvokeOutput } from './invoke.ts';
