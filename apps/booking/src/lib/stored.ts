export interface Stored<Value> {
  read: () => Value;
  write: (value: Value) => void;
  /** False once the browser has refused to store it. The value then lasts as long as the page. */
  isKept: () => boolean;
}

/** A value that outlives a reload. A browser that blocks storage, as some do in frames, throws at any use. */
export function stored<Value>(
  storage: "localStorage" | "sessionStorage",
  name: string,
  initial: Value,
): Stored<Value> {
  let unsaved: Value | undefined;
  return {
    read() {
      try {
        return unsaved ?? JSON.parse(window[storage].getItem(name) ?? "null") ?? initial;
      } catch {
        return initial;
      }
    },
    write(value) {
      try {
        window[storage].setItem(name, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
    isKept: () => unsaved === undefined,
  };
}
