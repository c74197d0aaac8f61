import type { Tell } from "./spy.ts";

export interface Timers {
  /** Whether a short timer is pending, since a page may use one to register a tool. */
  arePending(): boolean;
  /** Whether the code that runs now was started by a timer from before the first call, such as a heartbeat. */
  isRoutine(): boolean;
  endLoading(): void;
}

/**
 * Watches timers, and tells of the requests that the page's routine makes, so that no tool is blamed for them.
 * `takeStock` runs just before a routine callback and at its end, so that each change goes to the code that made it.
 */
export function watchTimers(tell: Tell, takeStock: () => void): Timers {
  const LONGEST_MS = 2500;
  const due = new Map<unknown, number>();
  let [isLoading, isRoutine] = [true, false];

  const wrap = (
    owner: object,
    method: string,
    around: (call: (args: unknown[]) => unknown, args: unknown[]) => unknown,
  ): void => {
    const apply = (original: () => unknown, receiver: unknown, args: unknown[]): unknown =>
      around((passed) => Reflect.apply(original, receiver, passed), args);
    Reflect.set(owner, method, new Proxy(Reflect.get(owner, method), { apply }));
  };
  const asRoutine = (callback: unknown): unknown =>
    typeof callback === "function" && (isLoading || isRoutine)
      ? (...args: unknown[]) => {
          takeStock();
          isRoutine = true;
          try {
            callback.apply(window, args);
          } finally {
            takeStock();
            isRoutine = false;
          }
        }
      : callback;

  wrap(window, "setInterval", (call, [callback, ...rest]) => call([asRoutine(callback), ...rest]));
  wrap(window, "setTimeout", (call, [callback, delay, ...rest]) => {
    const id = call([asRoutine(callback), delay, ...rest]);
    if (Number(delay) > 0 && Number(delay) <= LONGEST_MS) due.set(id, performance.now() + Number(delay));
    return id;
  });
  wrap(window, "clearTimeout", (call, args) => (due.delete(args[0]), call(args)));

  const senders: [object, string, addressAt: number][] = [
    [window, "fetch", 0],
    [Navigator.prototype, "sendBeacon", 0],
    [XMLHttpRequest.prototype, "open", 1],
  ];
  for (const [owner, method, addressAt] of senders) {
    wrap(owner, method, (call, args) => {
      const address = isRoutine && String(Object(args[addressAt]).url ?? args[addressAt]);
      if (address) tell({ kind: "routine", url: URL.parse(address, document.baseURI)?.href ?? address });
      return call(args);
    });
  }

  return {
    arePending: () => [...due.values()].some((time) => time > performance.now()),
    isRoutine: () => isRoutine,
    endLoading: () => (isLoading = false),
  };
}
