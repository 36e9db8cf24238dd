export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Times in the API and in webhooks are whole seconds since 1970. */
export const unixSeconds = (time: Date = new Date()) => Math.floor(time.getTime() / 1000);
