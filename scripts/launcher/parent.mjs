/** @param {number} pid */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/**
 * Elsewhere an orphan gets a new parent. On Windows it keeps the id of the one that has gone.
 * @param {number} parent
 * @param {NodeJS.Platform} platform
 */
export function hasGone(parent, platform) {
  return platform === "win32" ? !isRunning(parent) : process.ppid !== parent;
}

/**
 * A parent that is killed outright passes no signal on.
 * @param {() => void} act
 */
export function whenParentExits(act) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (!hasGone(parent, process.platform)) return;
    clearInterval(watch);
    act();
  }, 250).unref();
}

/**
 * On Windows the console gives Ctrl-C to the child too, and a signal sent from here would end it with no time to tidy up.
 * @param {NodeJS.Signals} signal
 * @param {{ kill: (signal: NodeJS.Signals) => unknown }} child
 * @param {NodeJS.Platform} platform
 */
export function passOn(signal, child, platform) {
  if (platform !== "win32") child.kill(signal);
}
