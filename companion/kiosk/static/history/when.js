/** A day, from seconds since the epoch, as this browser's owner writes it. */
export const when = (seconds) => new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
