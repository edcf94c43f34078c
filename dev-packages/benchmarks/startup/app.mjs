import OpenAI from 'openai';
import callOnce from './one-call.cjs';

callOnce(OpenAI);
