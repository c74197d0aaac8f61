/** @import { System } from "./system.mjs" */

/** The major version that new data gets. */
export const NEWEST_POSTGRES = 18;

/**
 * @param {System} system
 * @param {Record<string, string>} commands By Linux distribution or by platform.
 * @param {string} page
 */
function advice({ platform, distributions = [] }, commands, page) {
  const command = [...distributions, platform].map((name) => commands[name]).find(Boolean);
  return command ? `Install it from ${page} or with:\n\n    ${command}\n` : `Install it from ${page}`;
}

/** @param {System} system */
export function howToInstallNode(system) {
  const commands = {
    darwin: "brew install node",
    win32: "winget install OpenJS.NodeJS.LTS",
    alpine: "sudo apk add nodejs npm",
    arch: "sudo pacman -S nodejs npm",
    // The Node in most distributions' own packages is too old.
    ubuntu: "sudo snap install node --classic --channel=24",
    linux: "nvm install 24",
  };
  return advice(system, commands, "https://nodejs.org/en/download");
}

/**
 * @param {System} system
 * @param {number} [major] The version that existing data needs.
 */
export function howToInstallPostgres(system, major) {
  const name = `postgresql${major ?? ""}`;
  const commands = {
    darwin: `brew install postgresql@${major ?? NEWEST_POSTGRES}`,
    win32: `winget install PostgreSQL.PostgreSQL.${major ?? NEWEST_POSTGRES}`,
    // Debian and Ubuntu carry one version. The script adds the PostgreSQL project's repository, which has them all.
    debian: major
      ? `sudo apt install postgresql-common && sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh && sudo apt install postgresql-${major}`
      : "sudo apt install postgresql",
    fedora: `sudo dnf install ${name}-server ${name}-contrib`,
    suse: `sudo zypper install ${name}-server ${name}-contrib`,
    alpine: `sudo apk add ${name} ${name}-contrib`,
    // Arch packages only the newest version.
    ...(major ? {} : { arch: "sudo pacman -S postgresql" }),
  };
  return advice(system, commands, "https://www.postgresql.org/download/");
}
