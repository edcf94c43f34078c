import { createSettingsSchema } from '@spanglass/core';
import type { GeneratedFiles } from '../generated-files.ts';

export function generateOutputs(): GeneratedFiles {
  const schema = {
    $schema: 'https://json-schema.org/draft/2019-09/schema',
    title: 'spanglass.config.json',
    ...createSettingsSchema(),
  };
  return { 'spanglass.schema.json': `${JSON.stringify(schema, null, 2)}\n` };
}
