const LONG_DATE = new Intl.DateTimeFormat("en-US", { dateStyle: "full", timeZone: "UTC" });

/** "2027-03-15" becomes "Monday, March 15, 2027". Say this back, so that a misreading shows. */
export const sayDate = (isoDate: string): string => LONG_DATE.format(new Date(isoDate));
