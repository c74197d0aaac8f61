import type { Tell } from "./spy.ts";

/**
 * Tells of changes to web storage, cookies and IndexedDB. An assignment such as
 * `localStorage.cart = …` calls no method, so it gives a function that looks for those.
 */
export function watchStorage(tell: Tell): () => void {
  const stored = (store: string, key: string, value = "", isNew = false): void =>
    tell({ kind: "stored", store, key, value: value.slice(0, 2000), isNew });
  const after = <Owner>(
    prototype: Owner & object,
    methods: string[],
    listener: (owner: Owner) => void,
  ): void => {
    const apply = (original: () => unknown, owner: Owner, args: unknown[]): unknown => {
      const result: unknown = Reflect.apply(original, owner, args);
      listener(owner);
      return result;
    };
    for (const method of methods) {
      Reflect.set(prototype, method, new Proxy(Reflect.get(prototype, method) as () => unknown, { apply }));
    }
  };

  const known = { localStorage: snapshot("localStorage"), sessionStorage: snapshot("sessionStorage") };
  function snapshot(store: "localStorage" | "sessionStorage"): Record<string, string> {
    try {
      return Object.fromEntries<string>(Object.entries(window[store]));
    } catch {
      // A sandboxed frame has no storage.
      return {};
    }
  }
  function compare(): void {
    for (const store of ["localStorage", "sessionStorage"] as const) {
      const [before, now] = [known[store], snapshot(store)];
      for (const key of Object.keys({ ...before, ...now })) {
        if (now[key] !== before[key]) stored(store, key, now[key], !(key in before));
      }
      known[store] = now;
    }
  }

  after(Storage.prototype, ["setItem", "removeItem", "clear"], compare);
  addEventListener("pagehide", compare);
  after(IDBObjectStore.prototype, ["add", "put", "delete", "clear"], ({ name, transaction }) =>
    stored("IndexedDB", `${transaction.db.name}/${name}`),
  );
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  Object.defineProperty(Document.prototype, "cookie", {
    ...cookie,
    set(this: Document, line: string) {
      stored("cookie", String(line).split("=")[0] ?? "");
      cookie?.set?.call(this, line);
    },
  });
  return compare;
}
