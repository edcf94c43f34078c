/**
 * Creates a promptfoo configuration with one test that replays `caseFile`. The case is not inlined,
 * because promptfoo would interpret its content as a template.
 */
export function createPromptfooConfig(caseFile: string, entry = ''): object {
  const verdictExpression = 'context.providerResponse.metadata.verdict';
  return {
    description: `Replays ${caseFile}`,
    providers: [
      { id: 'package:spanglass/testing:PromptfooProvider', config: { entry, model: 'recorded' } },
    ],
    prompts: ['{{case}}'],
    tests: [
      { vars: { case: caseFile }, assert: [{ type: 'javascript', value: verdictExpression }] },
    ],
  };
}
