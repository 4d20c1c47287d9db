// Days by the user's own calendar, written as 2027-01-31.

export const DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

export function today() {
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(midnight).toISOString().split('T')[0];
}

/** @type {(day: string) => string} such as “Sunday, 31 January 2027” */
export const inWords = (day) =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
