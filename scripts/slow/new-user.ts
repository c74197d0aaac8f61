import { delimiter } from "node:path";
import { execa } from "execa";
import { TOOLS_DIR } from "../launcher/settings.ts";

/** This environment without what npm, Playwright and the bootstrap added, so that Node is the user's own. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const added =
    /^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|WEBMCP_DATA_DIR|NODE_OPTIONS|FORCE_COLOR|PW_|TEST_)/;
  const inherited = Object.entries(process.env).filter(([name]) => !added.test(name));
  const PATH = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((path) => !path.startsWith(TOOLS_DIR) && !path.includes("node_modules"))
    .join(delimiter);
  return { ...Object.fromEntries(inherited), PATH };
}

/** Runs `npm start`, behind the programs in `wrapper`, and resolves once it says that every site is ready. */
export async function npmStart(
  { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv },
  wrapper: string[] = [],
): Promise<AsyncDisposable & { output: string }> {
  const start = execa({
    cwd,
    env,
    extendEnv: false,
    all: true,
    reject: false,
    killDescendants: true,
    killSignal: "SIGINT",
    forceKillAfterDelay: 20_000,
  })`${[...wrapper, "npm", "start"]}`;
  const output = await new Promise<string>((resolve, reject) => {
    let text = "";
    start.all.on("data", (chunk) => {
      text += chunk;
      if (/Ready in.*\n/.test(text)) resolve(text);
    });
    void start.then(({ message }) => reject(new Error(message ?? `npm start ended early:\n${text}`)));
  });
  console.log(/Ready in.*/.exec(output)?.[0]);
  return {
    output,
    async [Symbol.asyncDispose]() {
      start.kill();
      await start;
    },
  };
}
