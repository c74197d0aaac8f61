import { expect, test, vi } from "vitest";
import { readHost } from "./host.ts";

vi.mock("node:os", () => ({
  hostname: () => "Stage",
  networkInterfaces: () => ({ eth0: [{ family: "IPv4", internal: false, address: "192.0.2.7" }] }),
}));
vi.mock("node:dns/promises", () => ({
  async lookup(name: string) {
    const address = {
      "ip6-loopback": "::1",
      "demo.test": "127.0.0.2",
      stage: "127.0.1.1",
      "room.test": "192.0.2.7",
    }[name];
    if (!address) throw new Error("ENOTFOUND");
    return [{ address }];
  },
}));

test.each([
  [undefined, "127.0.0.1", "localhost"],
  ["localhost", "127.0.0.1", "localhost"],
  [" LocalHost. ", "127.0.0.1", "localhost."],
  ["shop.localhost", "127.0.0.1", "shop.localhost"],
  ["127.1", "127.0.0.1", "127.0.0.1"],
  ["::1", "::1", "[::1]"],
  ["[0:0:0:0:0:0:0:1]", "::1", "[::1]"],
  ["ip6-loopback", "::1", "ip6-loopback"],
  ["demo.test", "127.0.0.2", "demo.test"],
  ["192.0.2.7", "192.0.2.7", "192.0.2.7"],
  ["2001:db8::7", "2001:db8::7", "[2001:db8::7]"],
  ["", "0.0.0.0", "192.0.2.7"],
  ["0.0.0.0", "0.0.0.0", "192.0.2.7"],
  ["::", "::", "192.0.2.7"],
  ["stage", "0.0.0.0", "stage"],
  ["room.test", "0.0.0.0", "room.test"],
  ["unknown.local", "0.0.0.0", "unknown.local"],
])("--host=%s listens on %s", async (typed, bind, hostname) => {
  expect(await readHost(typed)).toEqual({ bind, hostname });
});

test.each(["localhost:4100", "http://localhost", "two words"])("--host=%s is refused", async (typed) => {
  await expect(readHost(typed)).rejects.toThrow("--host takes a name or an address alone");
});
