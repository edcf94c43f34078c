// ES modules need this loader hook. Restricting it to one package minimizes its cost.
import { register } from 'node:module';

register('@opentelemetry/instrumentation/hook.mjs', import.meta.url, {
  data: { include: ['openai'] },
});
