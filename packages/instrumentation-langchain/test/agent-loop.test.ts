import { describeFramework, useTelemetry } from '@spanglass/test-utils';
import { anthropic, chat, forecaster, responses } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

describeFramework('over OpenAI chat', telemetry, forecaster(chat));
describeFramework('over OpenAI Responses', telemetry, forecaster(responses));
describeFramework('over Anthropic', telemetry, forecaster(anthropic));
describeFramework(
  'over an SDK that is not instrumented',
  telemetry,
  forecaster(chat, ['langchain']),
);
