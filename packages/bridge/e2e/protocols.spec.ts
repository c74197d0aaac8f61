import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "@playwright/test";
import { bridgeArgs, test } from "./client.ts";
import { startWorkbench } from "./workbench.ts";

function transportTo(url: string) {
  return new StdioClientTransport({ command: process.execPath, args: bridgeArgs(url), stderr: "ignore" });
}

test("a client that speaks only 2026-07-28 lists, calls, and hears of changes once it subscribes @once", async () => {
  using site = await startWorkbench();
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  await using _closing = { [Symbol.asyncDispose]: () => client.close() };
  const changes = [];
  client.setNotificationHandler(
    "notifications/tools/list_changed",
    ({ params }) => void changes.push(params),
  );
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);

  await client.connect(transportTo(`${site.origin}/paper`));
  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  expect(await names()).toContain("unlock");
  expect(await client.callTool({ name: "throws" })).toMatchObject({ isError: true });
  expect(changes).toEqual([]);

  await client.listen({ toolsListChanged: true });
  await client.callTool({ name: "unlock" });
  expect(changes).toEqual([{ _meta: { "io.modelcontextprotocol/subscriptionId": expect.anything() } }]);
  expect(await names()).toContain("unlocked");
  expect(await client.callTool({ name: "unlocked" })).toMatchObject({ content: [{ text: "open" }] });
});

for (const version of ["2024-11-05", "2025-06-18"]) {
  test(`a client of ${version} lists and calls @once`, async () => {
    using site = await startWorkbench();
    const client = new Client({ name: "test", version: "1" }, { supportedProtocolVersions: [version] });
    await using _closing = { [Symbol.asyncDispose]: () => client.close() };
    await client.connect(transportTo(`${site.origin}/paper`));
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("unlock");
    expect(await client.callTool({ name: "unlock" })).toMatchObject({ content: [{ text: "done" }] });
  });
}
