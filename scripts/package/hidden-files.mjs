/** npm leaves these out of every package, and a working copy needs them. They travel in this folder. */
export const CARRIER = ".packed";
export const HIDDEN_FILES = ["package-lock.json", ".gitignore", ".npmrc"];

export const carriedName = (name) => `${CARRIER}/copy-of-${name.replace(/^\./, "")}`;

/** The commit that was packed, which the suite writes into its results. */
export const REVISION = ".revision";
