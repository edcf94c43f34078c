// The rules that otel-collector-config.yaml includes.
export { generateConfigFiles as generateOutputs } from '../collector-rules/config-files.ts';
