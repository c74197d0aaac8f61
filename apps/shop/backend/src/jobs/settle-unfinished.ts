export { settleAll as default } from "../lib/recovery.ts";

/** For when Medusa does not start again: the database was lost, or another Medusa process died. */
export const config = { name: "settle-unfinished", schedule: "* * * * *" };
