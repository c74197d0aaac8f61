import { expect, test } from "vitest";
import { liveProcesses, processListCommand } from "./live-processes.ts";

test("it knows this process's parent, and on Windows does without ps", () => {
  expect(liveProcesses().get(process.pid)).toBe(process.ppid);
  expect(["linux", "darwin", "win32"].map((platform) => processListCommand(platform)[0])).toEqual([
    "ps",
    "ps",
    "powershell",
  ]);
});
