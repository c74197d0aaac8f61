import { setMaxListeners } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { download } from "./download.mjs";
import { recordPrefixes, relocate } from "./relocate.mjs";
import { loadUnpacker } from "./unpacker.mjs";

const SCRATCH = ".fetching-";
const ABANDONED_AFTER_MS = 3_600_000;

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
  setMaxListeners(0, failure.signal);
  mkdirSync(draft);
  const unpacker = loadUnpacker(libraries, failure.signal);
  /** @type {Record<string, string>} */
  const prefixes = {};
  // Downloads run side by side, and packages are unpacked in turn, because they share folders.
  let turn = Promise.resolve();
  const work = pins.map(async (pin) => {
    const bytes = await download(pin, { env, cancelled: failure.signal });
    turn = turn.then(async () => {
      const { unpack } = await unpacker;
      failure.signal.throwIfAborted();
      Object.assign(prefixes, Object.fromEntries(await unpack(bytes, draft)));
    });
    await turn;
  });
  // The first failure stops the rest, and nothing may still be writing when the draft is removed.
  await Promise.all([unpacker, ...work].map((job) => job.catch((error) => failure.abort(error))));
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
