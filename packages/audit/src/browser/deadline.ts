export const LATE: unique symbol = Symbol("late");

/** The promise's value, or `LATE`. A page's script can keep any request to it waiting for ever. */
export function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | typeof LATE> {
  let timer: NodeJS.Timeout;
  const late = new Promise<typeof LATE>((resolve) => (timer = setTimeout(resolve, milliseconds, LATE)));
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
