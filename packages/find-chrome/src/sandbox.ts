import { existsSync, readFileSync, realpathSync } from "node:fs";

/** Chromium's two ways of saying it, and Playwright's rewording of the first. */
const SANDBOX_FAILED =
  /No usable sandbox|SUID sandbox helper binary|Chromium sandboxing failed|Failed to move to new namespace/;
const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const PROFILE = "/etc/apparmor.d/webmcp-browser";

const apparmorRestricts = (): boolean =>
  existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, "utf8").trim() === "1";

function allowInApparmor(executable: string): string {
  const program = existsSync(executable) ? realpathSync(executable) : executable;
  const profile = `abi <abi/4.0>, profile webmcp-browser "${program}" flags=(unconfined) { userns, }`;
  return `echo '${profile.replaceAll("'", "'\\''")}' | sudo tee ${PROFILE} && sudo apparmor_parser -r ${PROFILE}`;
}

/** The cause and the remedies, on one line, if `log` tells of a browser that could not start its sandbox. */
export function sandboxAdvice(
  log: string,
  executable: string,
  isRestrictedByApparmor: boolean = apparmorRestricts(),
): string | undefined {
  if (!SANDBOX_FAILED.test(log)) return undefined;
  const lastResort = "For pages that you trust, --browser-arg=--no-sandbox runs without it.";
  if (!isRestrictedByApparmor) {
    return (
      "The browser could not start its sandbox, because this system or container does not let it make a user namespace. " +
      `Allow that, or install the browser's sandbox helper (chromium-sandbox on Debian). ${lastResort}`
    );
  }
  return (
    "The browser could not start its sandbox, because AppArmor lets only listed programs make a user namespace, " +
    `as on Ubuntu 23.10 and later. ${lastResort} To keep the sandbox, install Google Chrome's .deb, which is listed, ` +
    `or list this browser with: ${allowInApparmor(executable)}`
  );
}
