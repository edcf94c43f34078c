import { Document, visit } from 'yaml';
import { HASH_CONTENT_CONFIG } from './hash-content.ts';
import { PHOENIX_CONFIG } from './phoenix.ts';
import { REDACT_CONFIG } from './redact.ts';
import { FIND_CONTENT_CONFIG, REMOVE_CONTENT_CONFIG } from './remove-content.ts';
import { SAMPLE_RATE_POLICY } from './sampling.ts';
import { createLiteralExtractor } from './shared-literals.ts';

/** Relative to the repository root, which must be the Collector's working directory. */
export const GENERATED_DIRECTORY = 'deploy/collector/generated';

const HEADER =
  '# Generated from dev-packages/codegen/collector-rules by `npm run generate`. Do not edit.\n';

const README = `# Generated Collector rules

\`npm run generate\` writes this directory from \`dev-packages/codegen/collector-rules\` and the tables in \`packages/redaction\` and \`packages/semconv\`. Do not edit it.

\`otel-collector-config.yaml\` includes the YAML files. They include \`literals/\`, which contains each long pattern and key list once. The Collector inserts a literal verbatim, so those files have no header, and \`$$\` in them means \`$\`.
`;

const CONFIGS = {
  'find-content': FIND_CONTENT_CONFIG,
  'hash-content': HASH_CONTENT_CONFIG,
  phoenix: PHOENIX_CONFIG,
  redact: REDACT_CONFIG,
  'remove-content': REMOVE_CONTENT_CONFIG,
  'sample-rate': SAMPLE_RATE_POLICY,
};

/** Returns the text of each file that otel-collector-config.yaml includes, by path. */
export function generateConfigFiles(): Record<string, string> {
  const files: Record<string, string> = { [`${GENERATED_DIRECTORY}/README.md`]: README };
  const { extractLiterals, getFiles } = createLiteralExtractor(`${GENERATED_DIRECTORY}/literals`);
  for (const [name, config] of Object.entries(CONFIGS)) {
    // A statement group that several signals use is serialized as a YAML alias.
    const document = new Document(config);
    visit(document, {
      Scalar(_, node) {
        if (typeof node.value !== 'string') return;
        node.value = extractLiterals(node.value, name);
      },
    });
    files[`${GENERATED_DIRECTORY}/${name}.yaml`] =
      HEADER + document.toString({ lineWidth: 0, singleQuote: true });
  }
  return { ...files, ...getFiles() };
}
