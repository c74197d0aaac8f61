import { PreconditionFailed } from "../../harness/errors.ts";
import { loopbackOrigins } from "../../harness/hosts.ts";
import { Stage } from "./stage.ts";
import type { Site } from "./url.ts";
import { canonical } from "./values.ts";

/** server.mjs listens on this port and the four after it. */
const served: Site = {
  get origins() {
    return loopbackOrigins((offset, host) => `http://${host}:${Number(location.port) + offset}`);
  },
  documentPath: "/document.html",
  async markup(id) {
    return (await (await fetch("/document.html")).text()).replace('data-id=""', `data-id="${id}"`);
  },
};

export function newScene(): Stage {
  return new Stage(served);
}

/** With no second file, a frame gets a copy of this script. */
export function newInlineScene(): Stage {
  const markup = async (id: string): Promise<string> =>
    `<!doctype html>${document.querySelector("[data-polyfill]")?.outerHTML ?? ""}
      <script data-id="${id}">${document.getElementById("helpers")?.textContent}</script><body>`;
  return new Stage({ documentPath: "", markup } as Site);
}

/** Without `expected`, the value is only shown. */
export async function showResult(steps: () => Promise<unknown>, ...expected: unknown[]): Promise<void> {
  const show = (verdict: string, got: string): void => {
    for (const [id, textContent] of Object.entries({ verdict, got })) {
      // A step may have replaced the body.
      Object.assign(document.getElementById(id) ?? {}, { textContent });
    }
    document.title = verdict;
    console.log(`${verdict}: ${got}`);
  };
  try {
    if (!("modelContext" in document))
      throw new PreconditionFailed("No WebMCP here. REPORT.md says how to turn it on");
    const got = canonical(await steps());
    if (expected.length === 0) show("OBSERVED", got);
    else show(got === canonical(expected[0]) ? "PASS" : "FAIL", got);
  } catch (error) {
    show(error instanceof PreconditionFailed ? "NOT RUN" : "FAIL", String(error));
  }
}
