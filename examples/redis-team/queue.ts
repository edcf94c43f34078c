// A request-reply queue over Redis lists. Each job carries its trace context and run id.
import { randomUUID } from 'node:crypto';
import { createClient } from '@redis/client';
import { injectContext, type TraceCarrier, withContext } from 'spanglass';

interface Job {
  task: string;
  replyTo: string;
  trace: TraceCarrier;
}

const REPLY_TIMEOUT_SECONDS = 120;

const connectRedis = () =>
  createClient({ url: process.env.REDIS_URL, socket: { reconnectStrategy: false } }).connect();

/** Sends `task` to a process that serves `role`, and waits for its reply. */
export async function sendTask(role: string, task: string): Promise<string> {
  // BRPOP blocks its connection, so each request opens a new one.
  const redis = await connectRedis();
  try {
    const job: Job = { task, replyTo: `team:reply:${randomUUID()}`, trace: injectContext() };
    await redis.lPush(`team:jobs:${role}`, JSON.stringify(job));
    const reply = await redis.brPop(job.replyTo, REPLY_TIMEOUT_SECONDS);
    if (!reply)
      throw new Error(`The ${role} did not reply within ${REPLY_TIMEOUT_SECONDS} seconds.`);
    const { result, error } = JSON.parse(reply.element);
    if (error) throw new Error(`The ${role} failed: ${error}`);
    return result;
  } finally {
    redis.destroy();
  }
}

/** Processes the jobs of `role` concurrently until the process exits. */
export async function processJobs(
  role: string,
  handleTask: (task: string) => Promise<string>,
): Promise<never> {
  const [jobClient, replyClient] = await Promise.all([connectRedis(), connectRedis()]);
  for (;;) {
    const nextJob = await jobClient.brPop(`team:jobs:${role}`, 0);
    const { task, replyTo, trace }: Job = JSON.parse(nextJob!.element);
    void withContext(trace, () => handleTask(task))
      .then(
        (result) => ({ result }),
        (error: Error) => ({ error: error.message }),
      )
      .then((reply) =>
        replyClient
          .multi()
          .lPush(replyTo, JSON.stringify(reply))
          .expire(replyTo, REPLY_TIMEOUT_SECONDS)
          .exec(),
      );
  }
}
