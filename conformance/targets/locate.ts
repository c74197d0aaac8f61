import { execaSync } from "execa";
import which from "which";
import { UsageError } from "../harness/errors.ts";
import type { Column } from "../harness/column.ts";
import { STARTUP_MS } from "./browser-process.ts";
import { targetNamed } from "./index.ts";
import { productOf } from "./products.ts";

/** Splits "Mozilla Firefox 153.1.0esr" into a product and a version. */
export function parseVersion(output: string): Pick<Column, "product" | "version"> | undefined {
  const [, product, version] = /^([A-Za-z][A-Za-z ]*) (\d+\.[\w.]+)/m.exec(output) ?? [];
  return product && version ? { product: productOf(product), version } : undefined;
}

/** On Windows, `chrome.exe --version` opens a window and prints nothing, so the file's own record is read. */
export function versionCommand(executable: string, platform: NodeJS.Platform): string[] {
  if (platform !== "win32" || !/\.exe$/i.test(executable)) return [executable, "--version"];
  // PowerShell takes curly quotes for quotes too.
  const file = `'${executable.replaceAll(/['‘’‚‛]/g, "$&$&")}'`;
  const script = `$info = (Get-Item -LiteralPath ${file}).VersionInfo; $info.ProductName + ' ' + $info.ProductVersion`;
  return ["powershell", "-NoProfile", "-NonInteractive", "-Command", script];
}

function installedBrowser(target: string): string {
  try {
    return targetNamed(target).engine.find();
  } catch (error) {
    throw new UsageError(`No browser for ${target}. ${(error as Error).message}`);
  }
}

/** Finds the target's browser, or checks the one given, and asks it for its version. */
export function locate(target: string, browser?: string): Column {
  const { engine } = targetNamed(target);
  const executable = browser ? which.sync(browser, { nothrow: true }) : installedBrowser(target);
  if (!executable) throw new UsageError(`${browser} is not an executable file.`);
  const [command = "", ...parameters] =
    engine.versionCommand?.(executable) ?? versionCommand(executable, process.platform);
  const { stdout, stderr } = execaSync(command, parameters, { timeout: STARTUP_MS, reject: false });
  const identity = parseVersion(stdout ?? "");
  if (!identity)
    throw new UsageError(`${executable} --version gave no browser version. ${stderr ?? ""}`.trim());
  return { label: target, target, executable, ...identity };
}

/** The target that suits a browser given without one. */
export function targetForBrowser(browser: string, polyfilled: boolean): string {
  if (/minibrowser/i.test(browser)) return "webkit-polyfill";
  const engine = /firefox/i.test(locate("chromium", browser).product) ? "firefox" : "chromium";
  return polyfilled ? `${engine}-polyfill` : engine;
}
