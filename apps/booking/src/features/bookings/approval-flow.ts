import { fail, ok, type ConfirmRequest, type Result } from "@webmcp-reference/webmcp";
import { stored } from "../shell/stored.ts";
import { unreachable } from "../shell/unreachable.ts";

export type Confirm = (request: ConfirmRequest) => Promise<Result>;

interface Steps<Input, Quote extends { order: object }, Outcome extends object> {
  name: string;
  quote: (input: Input) => Promise<Result<Quote>>;
  /** Adds to an unanswered quote what has become of it, for the dialog of a retry. */
  lookUp?: (quote: Quote) => Promise<Quote>;
  question: (quote: Quote) => ConfirmRequest;
  commit: (order: Quote["order"]) => Promise<Result<Outcome>>;
}

const DOUBLE_CLICK_MS = 600;

/** Quote, ask, commit: the one path that a tool and its button share. */
export function approvalFlow<
  Input,
  Quote extends { order: object; isFlexible: boolean },
  Outcome extends object,
>({
  name,
  quote,
  lookUp = (earlier) => Promise.resolve(earlier),
  question,
  commit,
}: Steps<Input, Quote, Outcome>): (input: Input, confirm: Confirm) => Promise<Result<Outcome>> {
  // Orders that were sent and never answered. A retry sends the same one again, where a fresh quote for
  // "first available" would pick the next slot and book twice. They are stored, since people reload then.
  const unanswered = stored<Record<string, Quote | undefined>>("sessionStorage", `unanswered-${name}`, {});

  async function run(input: Input, confirm: Confirm, notice?: string): Promise<Result<Outcome>> {
    const request = JSON.stringify(input);
    const earlier = unanswered.read()[request];
    const quoted = earlier ? ok(await lookUp(earlier)) : await quote(input).catch(unreachable);
    if (!quoted.ok) return quoted;

    const asked = question(quoted);
    const retrying = earlier && "The last attempt got no answer. Approving again cannot do it twice.";
    const approval = await confirm({ ...asked, notice: retrying ?? notice ?? asked.notice });
    if (!approval.ok) return approval;

    // Before the commit, because the page may not live to see its answer.
    unanswered.write({ ...unanswered.read(), [request]: quoted });
    const outcome = await commit(quoted.order).catch(unreachable);
    if (!outcome.ok && outcome.code === "unavailable") {
      return fail(
        "unavailable",
        "No answer came, so this may or may not be done. Repeat the same request in this tab: it cannot happen twice.",
      );
    }
    unanswered.write({ ...unanswered.read(), [request]: undefined });
    if (outcome.ok || outcome.code !== "conflict" || !quoted.isFlexible) return outcome;

    // Any time in the range will do, but the approval was for one time, so ask about the next. The pause
    // keeps the second half of a double click from answering.
    await new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
    return run(input, confirm, "That offer lapsed while you were deciding. This is the next one that fits.");
  }

  return (input, confirm) => run(input, confirm);
}
