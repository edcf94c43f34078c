import { Metric, TOKEN_MARKS } from '@spanglass/semconv';
import { z } from 'zod';
import { RUNBOOKS } from './runbooks.ts';
import { type Settings, SEVERITIES, type Severity, WEEKDAYS } from './settings.ts';

const createSectionSchema = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? `is not a setting. Valid settings: ${Object.keys(shape).join(', ')}`
        : undefined,
  });
const addEmptyDefault = <T>(schema: z.ZodType<T>, emptyValue: T) =>
  schema.nullish().transform((value) => value ?? emptyValue);
const createEnumSchema = <Word extends string>(words: readonly Word[]) =>
  z.string().toLowerCase().pipe(z.enum(words));
const createAllowedNumberSchema = (values: readonly number[]) =>
  z.number().refine((value) => values.includes(value), `Use one of ${values.join(', ')}`);

const nonEmptyString = z.string().min(1);
const positiveNumber = z.number().positive();
const nonNegativeNumber = z.number().nonnegative();
const positiveInteger = z.int().positive();
const percent = positiveNumber.lt(100);
const factor = z.number().gt(1);
const createSecondsSchema = (buckets: number[] = []) => positiveNumber.lt(Math.max(...buckets));
const url = z.url({ protocol: /^https?$/ });
const secretFileName = z
  .string()
  .regex(/^\w[\w.-]*$/, 'Name a file in deploy/alertmanager/secrets');
const timeOfDay = z
  .string()
  .regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'Use a time from 00:00 to 23:59')
  .transform((time) => time.padStart(5, '0'));
const createSeveritiesSchema = (...defaults: Severity[]) =>
  z.array(createEnumSchema(SEVERITIES)).default(defaults);
const timeZone = nonEmptyString.transform((name, { issues }) => {
  try {
    // Alertmanager time zones are case-sensitive, and UTC offsets are not supported.
    const canonicalName = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions()
      .timeZone;
    if (/^\w/.test(canonicalName)) return canonicalName;
  } catch {}
  issues.push({ code: 'custom', input: name, message: 'Use a zone such as Europe/Paris' });
  return z.NEVER;
});

export const settingsSchema: z.ZodType<Settings> = createSectionSchema({
  budgets: createSectionSchema({
    dailyUsd: positiveNumber,
    dailyPercent: positiveNumber,
    monthlyUsd: positiveNumber,
    forecastPercent: positiveNumber,
  }),
  failures: createSectionSchema({
    runPercent: percent,
    modelCallPercent: percent,
    toolPercent: percent,
  }),
  latency: createSectionSchema({
    runP95Seconds: createSecondsSchema(Metric.agentDuration.buckets),
    runP99Seconds: createSecondsSchema(Metric.agentDuration.buckets),
    firstChunkP95Seconds: createSecondsSchema(Metric.timeToFirstChunk.buckets),
    anomalyFactor: factor,
    anomalyMinimumSeconds: nonNegativeNumber,
  }),
  tokens: createSectionSchema({
    loop: createAllowedNumberSchema(TOKEN_MARKS),
    anomalyFactor: factor,
  }),
  cost: createSectionSchema({
    spikeFactor: factor,
    spikeMinimumUsd: nonNegativeNumber,
    weeklyGrowthPercent: positiveNumber,
  }),
  rateLimit: createSectionSchema({ remainingPercent: percent }),
  hallucination: createSectionSchema({
    checks: z.array(nonEmptyString).min(1),
    score: createAllowedNumberSchema(Metric.evaluationScore.buckets?.slice(0, -1) ?? []),
    pileUp: positiveInteger,
  }),
  guardrails: createSectionSchema({
    jumpFactor: factor,
    jumpMinimumPercent: nonNegativeNumber.lt(100),
  }),
  pipeline: createSectionSchema({ queuePercent: percent }),
  minimum: createSectionSchema({
    traffic: positiveInteger,
    affected: positiveInteger,
    historyDays: positiveInteger.max(7),
  }),
  disabled: addEmptyDefault(z.array(z.enum(Object.keys(RUNBOOKS))), []),
  notify: createSectionSchema({
    grafanaUrl: url,
    digestAt: timeOfDay,
    timeZone,
    slack: createSectionSchema({
      urlFile: secretFileName,
      severities: createSeveritiesSchema(...SEVERITIES),
    }).optional(),
    pagerduty: createSectionSchema({
      keyFile: secretFileName,
      url: url.optional(),
      severities: createSeveritiesSchema('critical'),
    }).optional(),
    email: createSectionSchema({
      server: z.string().regex(/^\S+:\d+$/, 'Use host:port'),
      from: nonEmptyString,
      to: nonEmptyString.optional(),
      finance: nonEmptyString.optional(),
      username: nonEmptyString.optional(),
      passwordFile: secretFileName.optional(),
      tls: z.boolean().default(true),
      severities: createSeveritiesSchema('warning', 'info'),
    })
      .refine(({ to, finance }) => to ?? finance, 'Set "to", "finance" or both')
      .optional(),
    webhook: createSectionSchema({
      url,
      severities: createSeveritiesSchema(...SEVERITIES),
    }).optional(),
  }),
  maintenance: addEmptyDefault(
    z.array(
      createSectionSchema({
        days: z
          .array(createEnumSchema(WEEKDAYS))
          .min(1)
          .default([...WEEKDAYS]),
        from: timeOfDay,
        to: z.union([z.literal('24:00'), timeOfDay], 'Use a time from 00:00 to 24:00'),
      }).refine(({ from, to }) => from !== to, 'Use two different times. A day ends at 24:00'),
    ),
    [],
  ),
  newFeatures: addEmptyDefault(
    z.record(nonEmptyString, z.iso.date('Use a date such as 2027-02-01')),
    {},
  ),
});
