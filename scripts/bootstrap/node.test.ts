import { join } from "node:path";
import { expect, test } from "vitest";
import { fetchNode, isRecentNode, nodeIn } from "./node.mjs";

test("Node 22.22 and 24 or later are recent, and what a broken copy prints is not", () => {
  const versions = ["v20.20.2", "v22.21.1", "v22.22.0", "v23.11.0", "v24.0.0\r\n", "v26.1.0", ""];
  expect(versions.filter(isRecentNode)).toEqual(["v22.22.0", "v24.0.0\r\n", "v26.1.0"]);
});

test("a fetched Node is where conda-forge's package puts it", () => {
  expect(nodeIn("tools", "win32")).toBe(join("tools", "node.exe"));
  expect(nodeIn("tools", "darwin")).toBe(join("tools", "bin", "node"));
});

test("a system with no build is told why, and what to run", async () => {
  const alpine = { platform: "linux", arch: "x64", distributions: ["alpine"] };
  await expect(fetchNode("unused", alpine)).rejects.toThrow(
    /Linux on x64 with musl.*sudo apk add nodejs npm\n$/s,
  );
});
