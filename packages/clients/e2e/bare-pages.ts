import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "@playwright/test";
import sirv from "sirv";
import { newPerson } from "../src/person.ts";
import { expectRecorded } from "../src/results.ts";

/** The last of the suite's ten. It is fixed because some replies quote the address. */
const port = Number(process.env.WEBMCP_PORT_BASE) + 9;

export const barePage = (name: string) => `http://localhost:${port}/${name}.html`;

export const test = base.extend({
  server: [
    async ({ browserName: _any }, provide) => {
      const serveFile = sirv(`${import.meta.dirname}/../reproductions`);
      const server = createServer((request, response) =>
        request.url === "/endless" ? response.write("…") : serveFile(request, response),
      ).listen(port, "127.0.0.1");
      await once(server, "listening");
      await provide(server);
      server.close();
    },
    { scope: "worker", auto: true },
  ],
});

/** A client on a bare page, and the person's view of its tab. */
export async function visit(open, page: string) {
  const person = await newPerson();
  const client = await open(barePage(page), person.browser);
  return { ...client, tab: () => person.look(barePage(page)) };
}

/** Leaves out what differs between runs: the port, and Playwright's notes on the page's console. */
function steady(seen) {
  if (Array.isArray(seen)) return seen.join(", ");
  return {
    isError: seen.isError,
    text: seen.text.replaceAll(`:${port}`, "").split(/\n### (?:Page|Events)/)[0],
  };
}

/** Holds results.json to what each client gave, which the guide quotes. */
export function record(id: string, byClient: object) {
  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  expectRecorded(({ reproductions }) => {
    reproductions[id] = mapValues(byClient, (asked) => mapValues(asked, steady));
  });
}
