export interface Switches {
  disabled: boolean;
  originTrialToken: string | undefined;
}

/** Read for each request, so that an operator changes a switch with a restart and no rebuild. */
export function readSwitches(): Switches {
  return {
    disabled: /^(1|true|yes|on)$/i.test(process.env.WEBMCP_DISABLED?.trim() ?? ""),
    originTrialToken: process.env.WEBMCP_ORIGIN_TRIAL_TOKEN?.trim() || undefined,
  };
}
