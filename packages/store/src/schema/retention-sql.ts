import { buildReadSettingSql, buildSettingValueSql } from './settings.ts';

/** Whether a span or record is older than `contentDays`, by the same rule as the table TTL. */
export const IS_PAST_CONTENT_RETENTION: string = `CAST(if((${buildReadSettingSql('embedded')}) = 'true', stored_at, toDateTime(timestamp, 'UTC'))
  + toIntervalDay(${buildSettingValueSql('contentDays')}) < now(), 'Bool')`;
