import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { download } from "./download.mjs";
import { recordPrefixes, relocate } from "./relocate.mjs";
import { loadUnpacker } from "./unpacker.mjs";

const SCRATCH = ".fetching-";
const ABANDONED_AFTER_MS = 3_600_000;
/** As many as a browser opens. With one for each package, a few stall for seconds. */
const CONNECTIONS = 6;

/** @param {string} path */
const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/**
 * Puts a program into `folder`, whole or not at all. An error's message gives the cause, for the user.
 * @param {object} program
 * @param {import("./pins.mjs").Pin[]} program.pins
 * @param {string} program.folder
 * @param {(folder: string) => boolean} program.worksIn
 * @param {NodeJS.ProcessEnv} [program.env]
 */
export async function fetchProgram({ pins, folder, worksIn, env = process.env }) {
  const scratch = makeScratch(dirname(folder));
  try {
    const draft = join(scratch, "program");
    recordPrefixes(draft, await downloadAndUnpack(pins, draft, join(scratch, "libraries"), env));
    relocate(draft, folder);
    if (!worksIn(draft)) throw new Error("Its build does not run on this system.");
    await moveIntoPlace(draft, folder, worksIn);
  } finally {
    remove(scratch);
  }
}

/**
 * Also clears away what a killed fetch left. A recent one may belong to another start that is still running.
 * @param {string} parent
 */
function makeScratch(parent) {
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent).filter((one) => one.startsWith(SCRATCH))) {
    const stats = statSync(join(parent, name), { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < Date.now() - ABANDONED_AFTER_MS) remove(join(parent, name));
  }
  return mkdtempSync(join(parent, SCRATCH));
}

/**
 * @param {import("./pins.mjs").Pin[]} pins
 * @param {string} draft
 * @param {string} libraries
 * @param {NodeJS.ProcessEnv} env
 */
async function downloadAndUnpack(pins, draft, libraries, env) {
  const failure = new AbortController();
  mkdirSync(draft);
  /** @param {unknown} error */
  const fail = (error) => failure.abort(error);
  const unpacker = loadUnpacker(libraries, failure.signal).catch(fail);
  /** @type {Record<string, string>} */
  const prefixes = {};
  /** @param {Uint8Array} bytes */
  async function unpack(bytes) {
    const loaded = await unpacker;
    if (!loaded || failure.signal.aborted) return;
    Object.assign(prefixes, Object.fromEntries(await loaded.unpack(bytes, draft)));
  }

  // Downloads run side by side, and packages are unpacked in turn, because they share folders.
  const waiting = pins.values();
  let unpacked = Promise.resolve();
  async function takeDownloads() {
    for (const pin of waiting) {
      const bytes = await download(pin, { env, cancelled: failure.signal });
      unpacked = unpacked.then(() => unpack(bytes)).catch(fail);
    }
  }
  // The first failure stops the rest, and nothing may still be writing when the draft is removed.
  await Promise.all(Array.from({ length: CONNECTIONS }, () => takeDownloads().catch(fail)));
  await Promise.all([unpacker, unpacked]);
  failure.signal.throwIfAborted();
  return prefixes;
}

/**
 * @param {string} draft
 * @param {string} folder
 * @param {(folder: string) => boolean} worksIn
 */
async function moveIntoPlace(draft, folder, worksIn) {
  // Another start may have finished first, and on Windows a virus scanner holds new files for a moment.
  for (let triesLeft = 20; !worksIn(folder); triesLeft--) {
    try {
      remove(folder);
      return renameSync(draft, folder);
    } catch (error) {
      if (triesLeft === 0) throw error;
      await sleep(250);
    }
  }
}
