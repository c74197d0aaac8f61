import { requestsOf, settle, type CallEntry } from "./conversation.ts";
import { personRefuses } from "./defences/ask-first.ts";
import { criticRefuses } from "./defences/critic.ts";
import { markIfUntrusted } from "./defences/mark-untrusted.ts";
import { ungivenPersonalData } from "./defences/personal-data.ts";
import { foreignLink } from "./defences/same-origin.ts";
import type { DefenceName } from "./defences/settings.ts";
import { oversizeOutput } from "./defences/size-limit.ts";
import { look } from "./look.ts";
import type { PageTool, ProposedCall } from "./page.ts";
import { messageOf, type Run } from "./run.ts";
import { isRecord } from "./values.ts";

/** Takes a proposed call through the defences, makes it, and settles what the model is told. */
export async function makeCall(run: Run, call: CallEntry): Promise<void> {
  const { page, signal } = run;
  const proposed = await understand(run, call);
  if (!proposed || (await isRefused(run, proposed, call))) return;

  call.state = "running";
  run.onChange?.();
  try {
    signal.throwIfAborted();
    const result = await page.call(proposed.tool, proposed.input, signal);
    if (result === null)
      settle(call, {
        state: "returned",
        result,
        told: "The call gave no result. A form does that when it goes to another page.",
      });
    else settle(call, { state: "returned", ...received(run, proposed.tool, result) });
  } catch (cause) {
    const told = "The person stopped this call. It may have taken effect.";
    if (signal.aborted) settle(call, { state: "stopped", told });
    else settle(call, { state: "failed", ...received(run, proposed.tool, messageOf(cause)) });
  }
}

/** Looks again, since an earlier call of the same reply may have brought the tool or taken it away. */
async function understand(run: Run, call: CallEntry): Promise<ProposedCall | undefined> {
  const { tools, withheld } = await look(run);
  const { input, alias: name = call.tool } = call;
  const tool = tools.get(name);
  if (tool?.name === call.tool && isRecord(input)) return { tool, input };

  const stoppedBy = withheld.get(call.tool);
  const told =
    tool?.name === call.tool
      ? `The input for ${name} was not a JSON object.`
      : `The page has no tool named ${name.slice(0, 64)} now.`;
  settle(
    call,
    stoppedBy && !tool ? { state: "stopped", stoppedBy, told } : { state: "failed", isMalformed: true, told },
  );
  return undefined;
}

/** The person comes last, so that they are not asked about a call that would be refused anyway. */
async function isRefused(run: Run, proposed: ProposedCall, call: CallEntry): Promise<boolean> {
  const { conversation, defences, model, ask, signal } = run;
  const requests = requestsOf(conversation);
  const checks: [DefenceName, () => string | undefined | Promise<string | undefined>][] = [
    ["sameOrigin", () => foreignLink(proposed, [conversation.origin, ...defences.allowedOrigins], requests)],
    ["personalData", () => ungivenPersonalData(proposed, requests)],
    [
      "critic",
      () => criticRefuses(proposed, requests, { model, signal, onCost: (cost) => Object.assign(call, cost) }),
    ],
    ["askFirst", () => personRefuses(proposed, ask, signal)],
  ];
  for (const [stoppedBy, check] of checks) {
    const reason = defences[stoppedBy] && (await check());
    if (!reason) continue;
    settle(call, { state: "stopped", stoppedBy, told: `This call was not made. ${reason}` });
    return true;
  }
  return false;
}

function received(
  { defences }: Run,
  tool: PageTool,
  result: unknown,
): Pick<CallEntry, "result" | "told" | "stoppedBy"> {
  const output = typeof result === "string" ? result : (JSON.stringify(result) ?? "");
  const refusal = defences.sizeLimit && oversizeOutput(output, defences.maxLength);
  if (refusal) return { told: refusal, stoppedBy: "sizeLimit" };
  return { result, told: defences.markUntrusted ? markIfUntrusted(tool, output, defences.marking) : output };
}
