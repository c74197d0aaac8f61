import { execaSync } from "execa";

/** A command that prints a line for each process: its id, its parent's, and on POSIX its state. */
export function processListCommand(platform: NodeJS.Platform): [string, string[]] {
  if (platform !== "win32") return ["ps", ["-A", "-o", "pid=,ppid=,stat="]];
  const script =
    "Get-CimInstance Win32_Process | ForEach-Object { '{0} {1}' -f $_.ProcessId, $_.ParentProcessId }";
  return ["powershell", ["-NoProfile", "-NonInteractive", "-Command", script]];
}

/** Each process's parent, by id. One that has ended and is not yet reaped is left out. */
export function liveProcesses(): Map<number, number> {
  const { stdout } = execaSync(...processListCommand(process.platform), { lines: true });
  const live = stdout.map((row) => row.trim().split(/\s+/)).filter(([, , state]) => !state?.startsWith("Z"));
  return new Map(live.map(([pid, parent]) => [Number(pid), Number(parent)]));
}
