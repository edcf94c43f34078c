// Makes one call in memory, and prints the CPU time used before it and by the process's end.
const { writeSync } = require('node:fs');

const completion = {
  id: 'chatcmpl-1',
  model: 'gpt-4o-mini',
  choices: [{ index: 0, message: { role: 'assistant', content: 'Hello' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 12, completion_tokens: 5 },
};

function readCpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

module.exports = (OpenAI) => {
  const startupCpuMs = readCpuMs();
  process.on('exit', () =>
    writeSync(1, JSON.stringify({ ready: startupCpuMs, ended: readCpuMs() })),
  );
  const client = new OpenAI({ apiKey: 'test', fetch: async () => Response.json(completion) });
  const messages = [{ role: 'user', content: 'Hi' }];
  void client.chat.completions.create({ model: 'gpt-4o-mini', messages }).then(() => {});
};
