import { describeFramework, useTelemetry } from '@spanglass/test-utils';
import { createForecasterSubject } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

describeFramework('over Responses', telemetry, createForecasterSubject({}));
describeFramework(
  'over chat, with tracing off',
  telemetry,
  createForecasterSubject({ useResponses: false, tracingDisabled: true }),
);
describeFramework(
  'over an SDK that is not instrumented',
  telemetry,
  createForecasterSubject({}, ['openai-agents']),
);
