import { describeFramework, useTelemetry } from '@spanglass/test-utils';
import {
  createAnthropicModel,
  createChatModel,
  createForecasterSubject,
  createResponsesModel,
} from './helpers/forecaster.ts';

const telemetry = useTelemetry();

describeFramework('over OpenAI chat', telemetry, createForecasterSubject(createChatModel));
describeFramework(
  'over OpenAI Responses',
  telemetry,
  createForecasterSubject(createResponsesModel),
);
describeFramework('over Anthropic', telemetry, createForecasterSubject(createAnthropicModel));
