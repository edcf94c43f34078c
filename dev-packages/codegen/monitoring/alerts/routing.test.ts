import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { createTimeIntervals } from './routing.ts';
import { WEEKDAYS } from './settings.ts';

const DAY_MINUTES = 1440;
const formatTime = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);
const parseMinutes = (text) => text.slice(0, 2) * 60 + Number(text.slice(3));
const minute = fc.integer({ min: 0, max: DAY_MINUTES - 1 });

test('a window mutes its full duration from each start day, across midnight and the end of the week', async () => {
  const days = fc.subarray([...WEEKDAYS], { minLength: 1 });
  const property = fc.property(
    days,
    minute,
    minute,
    fc.nat(6),
    minute,
    (startDays, from, to, day, now) => {
      fc.pre(from !== to);
      const getMinutesSinceStart = (start) =>
        ((day - WEEKDAYS.indexOf(start) + 7) * DAY_MINUTES + now - from) % (7 * DAY_MINUTES);
      const isInWindow = startDays.some(
        (start) => getMinutesSinceStart(start) < (to - from + DAY_MINUTES) % DAY_MINUTES,
      );
      const isMuted = createTimeIntervals(
        { days: startDays, from: formatTime(from), to: formatTime(to) },
        'UTC',
      ).some(
        ({ weekdays, times: [{ start_time, end_time }] }) =>
          weekdays.includes(WEEKDAYS[day]) &&
          now >= parseMinutes(start_time) &&
          now < parseMinutes(end_time),
      );
      expect(isMuted).toBe(isInWindow);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
