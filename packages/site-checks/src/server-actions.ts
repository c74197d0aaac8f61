import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT, type ServiceName } from "./config.ts";

export interface BuiltAction {
  /** For the `Next-Action` header. */
  id: string;
  /** The route files that serve it, such as `app/staff/page`. */
  pages: string[];
}

/** Every server action in a site's build, by name, so that a new one cannot escape the tests. */
export function builtActions(site: ServiceName, root: string = ROOT): Map<string, BuiltAction> {
  const file = join(root, "apps", site, ".next/server/server-reference-manifest.json");
  const actions: Record<string, { exportedName: string; workers: object }> = JSON.parse(
    readFileSync(file, "utf8"),
  ).node;
  return new Map(
    Object.entries(actions).map(([id, { exportedName, workers }]) => [
      exportedName,
      { id, pages: Object.keys(workers) },
    ]),
  );
}

/** What an action returned, from React's wire format. A form's state gives its `result`. */
export function actionResult(wire: string): Record<string, unknown> {
  const row = /"a":"\$@(\w+)"/.exec(wire)?.[1];
  // A long text has no line break after it, so the row need not start a line.
  const find = (start: string): string | undefined =>
    new RegExp(`${start}${row}:(\\{.*)`, "m").exec(wire)?.[1];
  const json = find("^") ?? find("");
  if (!json) throw new Error(`The action gave no result: ${wire.slice(0, 300)}`);
  // The format marks undefined, and doubles a leading dollar sign.
  const returned = JSON.parse(json, (_key, value: unknown) =>
    value === "$undefined" ? undefined : typeof value === "string" ? value.replace(/^\$\$/, "$") : value,
  );
  return returned.result ?? returned;
}

/** The next commits of an approval reach the server, and their replies are lost. By default, every resend's too. */
export async function loseCommitReplies(page: Page, count = 3): Promise<void> {
  let left = count;
  await page.route("**/*", async (route) => {
    if (left === 0 || !route.request().postData()?.includes('"digest"')) return route.fallback();
    left--;
    await route.fetch();
    await route.abort("connectionreset");
  });
}

/** From now on the page names actions that the server does not have, as one from an earlier build would. */
export async function outdatePage(page: Page): Promise<void> {
  await page.route("**/*", (route) => {
    const headers = route.request().headers();
    const unknown = headers["next-action"]?.replace(/.{8}$/, "00000000");
    return route.fallback(unknown ? { headers: { ...headers, "next-action": unknown } } : {});
  });
}

/** A token that no quote gave. */
export const forgedToken = (input: object): object => ({
  input,
  key: crypto.randomUUID(),
  expires: Date.now() + 60_000,
  digest: "forged",
});
