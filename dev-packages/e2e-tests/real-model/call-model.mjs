// Calls the model once, through the API that the first argument names, and prints the response.
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';

const [api, url, mode, prompt] = process.argv.slice(2);
const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: 'none' });
const anthropic = new Anthropic({ baseURL: url, apiKey: 'none' });

const stream = mode === 'streamed';
const commonParameters = { model: 'small', temperature: 0, stream };
const usage = stream ? { stream_options: { include_usage: true } } : {};
const messages = [{ role: 'user', content: prompt }];

const CALLS = {
  chat: () =>
    openai.chat.completions.create({ ...commonParameters, ...usage, messages, max_tokens: 24 }),
  completions: () =>
    openai.completions.create({ ...commonParameters, ...usage, prompt, max_tokens: 24 }),
  responses: () =>
    openai.responses.create({ ...commonParameters, input: prompt, max_output_tokens: 24 }),
  messages: () => anthropic.messages.create({ ...commonParameters, messages, max_tokens: 24 }),
};

const response = await CALLS[api]();
for await (const chunk of stream ? response : [response]) console.log(JSON.stringify(chunk));
