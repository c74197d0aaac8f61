type Attempt = Promise<unknown> | (() => unknown);
type Settlement = PromiseSettledResult<unknown> | { status: "pending" };

/** How long a page waits for something that should happen before it reports that it did not. */
export const patience = { ms: 3000 };

// Not instanceof: the error may come from another frame's realm.
function nameOf(reason: unknown): unknown {
  return Object(reason).name ?? reason;
}

function settlementOf(attempt: Attempt): Promise<Settlement> {
  return new Promise((settle) => {
    const timer = setTimeout(settle, patience.ms, { status: "pending" });
    new Promise((resolve, reject) => {
      const value = typeof attempt === "function" ? attempt() : attempt;
      // Adopting a promise runs a job in its realm, and an unloaded document's jobs never run.
      if (Object(value).then) Object(value).then(resolve, reject);
      else resolve(value);
    })
      .then(
        (value) => settle({ status: "fulfilled", value }),
        (reason: unknown) => settle({ status: "rejected", reason }),
      )
      .finally(() => clearTimeout(timer));
  });
}

/** Resolves in a later task. */
export function tick(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** True as soon as the condition holds; false if it still does not when patience runs out. */
export async function until(condition: () => unknown): Promise<boolean> {
  const deadline = performance.now() + patience.ms;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await tick();
  }
  return true;
}

/** Waits for something that the next step depends on, and throws if it does not come. */
export async function waitFor(what: string, condition: () => unknown): Promise<void> {
  if (!(await until(condition))) throw new Error(`Gave up waiting for ${what}`);
}

/** "resolved", "pending", or the failure: an error's name, or any other reason as it is. */
export async function outcome(attempt: Attempt): Promise<unknown> {
  const settled = await settlementOf(attempt);
  if (settled.status === "rejected") return nameOf(settled.reason);
  return settled.status === "fulfilled" ? "resolved" : "pending";
}

/** "resolved", "rejected" or "pending", which keeps a wrong error name to the one test about it. */
export async function fate(attempt: Attempt): Promise<"resolved" | "rejected" | "pending"> {
  const { status } = await settlementOf(attempt);
  return status === "fulfilled" ? "resolved" : status;
}

/** A call's result parsed as JSON (as it is, if it is not JSON), "pending", or "rejected: <name>". */
export async function result(call: Attempt): Promise<unknown> {
  const settled = await settlementOf(call);
  if (settled.status === "pending") return "pending";
  if (settled.status === "rejected") return `rejected: ${String(nameOf(settled.reason))}`;
  try {
    return typeof settled.value === "string" ? JSON.parse(settled.value) : settled.value;
  } catch {
    return settled.value;
  }
}
