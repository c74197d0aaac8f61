import { orUnavailable, type Failure } from "@webmcp-reference/webmcp";

/** Lets a page or an action carry on when the database is away. */
export const orOutage = <Outcome>(work: () => Promise<Outcome>): Promise<Outcome | Failure> =>
  orUnavailable(work, {
    reply: "The support desk cannot reach its records just now. Try again in a minute.",
    log: "The support desk could not use its database.",
  });
