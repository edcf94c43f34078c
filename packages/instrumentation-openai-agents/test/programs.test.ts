import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { FORECAST, REGISTER_URL } from '@spanglass/test-utils';
import {
  describePrograms,
  runForecastProgram,
} from '@spanglass/test-utils/frameworks/describe-programs';

const fixturesDirectory = fileURLToPath(new URL('fixtures', import.meta.url));

describePrograms(fixturesDirectory);

test.each(['esm.mjs', 'commonjs.cjs'])(
  '%s records a tool error that the SDK swallows',
  async (name) => {
    const script = [
      { toolCalls: [{ name: 'weather', arguments: { city: 'Atlantis' } }] },
      { text: FORECAST },
    ];
    const spans = await runForecastProgram(
      ['--import', REGISTER_URL, join(fixturesDirectory, name)],
      script,
    );
    expect(spans[1].attributes).toMatchObject({
      [Attr.toolStatus]: 'failed',
      [Attr.errorType]: 'RangeError',
    });
  },
);
