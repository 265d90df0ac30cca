const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** A day, from seconds since the epoch, as this browser's owner writes it. */
export const when = (seconds) => DAY.format(seconds * 1000);
