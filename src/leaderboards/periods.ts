import { DateTime } from 'luxon';

export const PERIODS = ['all', 'day', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** A date with no time zone, held in UTC, where no clock change can move it. */
export type Day = DateTime;

export const parseDay = (date: string): Day => DateTime.fromFormat(date, 'yyyy-MM-dd', { zone: 'utc' });

export const findLocalDay = (moment: Date, timeZone: string): Day =>
  DateTime.fromJSDate(moment, { zone: timeZone }).setZone('utc', { keepLocalTime: true });

/** Names a period by its first day. Luxon's weeks start on Monday. */
export const formatPeriodName = (period: Period, day: Day): string =>
  period === 'all' ? period : `${period}/${day.startOf(period).toISODate()}`;
