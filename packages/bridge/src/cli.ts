#!/usr/bin/env node
import { openBrowser } from "./browser.ts";
import { firstLine, log } from "./log.ts";
import { type Options, USAGE, parseOptions } from "./options.ts";
import { createServer } from "./server.ts";
import { connectStdio } from "./stdio.ts";
import { Tab } from "./tab.ts";

/** Runs until the client disconnects or the person closes the tab. */
async function serve(options: Options): Promise<void> {
  const opening = Promise.withResolvers<Tab>();
  const { inUse, closed } = connectStdio(() => createServer(opening.promise, options));
  if (!(await Promise.race([inUse.then(() => true), closed]))) return;

  const page = await openBrowser(options);
  try {
    const ended = Promise.withResolvers<unknown>();
    page.once("close", ended.resolve);
    page.once("crash", () => ended.reject(new Error("The page crashed.")));
    opening.resolve(Tab.open(page, options.url));
    opening.promise.then(() => log(`Serving the tools of ${options.url.href}`), ended.reject);
    await Promise.race([closed, ended.promise]);
  } finally {
    await page.context().close();
  }
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options) await serve(options);
  else console.log(USAGE);
  process.exit(0);
} catch (error) {
  log(firstLine(error));
  process.exit(1);
}
