"use client";

import {
  startTransition,
  use,
  useActionState,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { ComponentProps, SubmitEvent } from "react";
import { flushSync } from "react-dom";
import { resultOfControlFlow } from "../core/control-flow";
import { fail, type Failure, type Result } from "../core/result";
import { failureOfRequest } from "../core/unreachable";
import { onToolEvents } from "../host/events";
import { withdrawForms } from "../host/withdraw-forms";
import { early, FirstTools, type HeldForm } from "../react/first-tools";
import { useCommit } from "../react/use-commit";
import { useHydrated } from "../react/use-hydrated";
import { shortenIfHuge, toolAttributes } from "./controls";
import { FORM_UNAVAILABLE, type FormAction, type FormTool } from "./form-tool";
import { refusalOfForm } from "./refusal";
import { useAuthors } from "./use-authors";
import { useIsPutAway } from "./use-is-put-away";
import { useOnChange } from "./use-on-change";
import { IDLE, usePhase, type Phase } from "./use-phase";
import { readValues, type FormValues } from "./values";

export interface UseToolFormOptions<Data> {
  /** Offer the form only while it can succeed. Pass this rather than unmounting: see `present`. */
  enabled?: boolean;
  /** What the fields start with, and go back to after a success. */
  initial?: FormValues;
  /** When this changes, the fields go back to `initial`. A new React `key` would cancel a call. */
  resetKey?: string;
  /** Runs once the form has passed its checks. It may add to the data, or refuse to send it. */
  beforeSend?: (data: FormData) => Failure | undefined;
  /** A React update, such as `router.push`, that is on the page before the agent gets its result. */
  onSuccess?: (data: Data) => void;
}

export interface ToolForm<Data extends object = object> {
  tool: FormTool;
  formProps: ComponentProps<"form">;
  /** Render the form while this is true. It outlasts `enabled`, since removing a form cancels its call. */
  present: boolean;
  /** During "review", render `<button value="decline">` after the button that sends. */
  status: "idle" | "review" | "sending";
  result?: Result<Data>;
  /** What the controls hold now, checkboxes and radios included. Leave the controls uncontrolled. */
  values: FormValues;
  /** The fields that the agent filled and the person has not touched since. */
  filled: string[];
}

interface AgentSubmitEvent extends globalThis.SubmitEvent {
  agentInvoked?: boolean;
  respondWith?: (result: Promise<Result>) => void;
}

/** Joins a declarative form to a server action, for agents, for people, and for pages without JavaScript. */
export function useToolForm<Data extends object>(
  tool: FormTool,
  action: FormAction<Data>,
  { enabled = true, initial, resetKey, beforeSend, onSuccess }: UseToolFormOptions<Data> = {},
): ToolForm<Data> {
  // Only a person's post before hydration, or with no JavaScript at all, goes through `postAction`.
  // Its reply is a whole page, which the fragment scrolls back to this form.
  const [posted, postAction] = useActionState(action, null, `#${tool.name}`);
  const [result, setResult] = useState(posted?.result);
  const { phase, now, moveTo } = usePhase();
  const form = useRef<HTMLFormElement>(null);
  const hydrated = useHydrated();
  const isPutAway = useIsPutAway();
  const authors = useAuthors(tool, form, initial, posted?.values);
  const afterCommit = useCommit();
  const status = phase.name === "delivering" ? "sending" : phase.name;

  // Before hydration only the script of `<EarlyTools>` can hold a call. Without it the agent would get null.
  const firstTools = use(FirstTools);
  if (enabled) firstTools?.forms.add(tool.name);
  const offered = (hydrated || firstTools !== null) && ((enabled && !isPutAway) || status === "sending");
  // A refused post stays on screen whatever the page's state, so that its text is not lost.
  const visible = enabled || (posted?.values !== undefined && result === posted.result);

  function send(data: FormData): Promise<Result> {
    return new Promise((resolve) => {
      // One transition, so the result commits together with whatever the action refreshed.
      startTransition(async () => {
        const outcome = await action(null, data).then(
          (state) => state.result,
          (cause: unknown) => {
            const moved = resultOfControlFlow(cause);
            // The page is about to move, which would cancel a call that still waits.
            if (moved) resolve(moved);
            return moved?.ok
              ? undefined
              : (moved ?? failureOfRequest(cause) ?? fail("unavailable", FORM_UNAVAILABLE));
          },
        );
        const shown = afterCommit(() => {
          setResult(outcome);
          if (outcome?.ok) onSuccess?.(outcome);
        });
        void shown.catch(reportError).then(() => {
          const delivering: Phase = { name: "delivering" };
          moveTo(delivering);
          if (outcome) resolve(outcome);
          // The browser takes the result in this task. Only after it may the form stop being a tool.
          setTimeout(() => now() === delivering && flushSync(() => moveTo(IDLE)));
        });
      });
    });
  }

  function answer(target: HTMLFormElement, submitter: HTMLElement | null): Promise<Result> | Result {
    const data = new FormData(target, submitter);
    const values = readValues(tool, data);
    const current = now();
    // A double click must answer again, or the browser fails the call that the first click is serving.
    if (current.name === "sending" && current.values === JSON.stringify(values)) return current.answer;
    if (current.name === "sending" || !visible)
      return fail("conflict", "This form was just sent. Check the page first.");

    const isDeclined = submitter?.getAttribute("value") === "decline";
    if (isDeclined) authors.undoAgent();
    const refusal = isDeclined
      ? fail("declined", "The person rejected this. Nothing was sent.")
      : (refusalOfForm(tool, target, submitter) ?? beforeSend?.(data));
    if (refusal) {
      moveTo(IDLE);
      return afterCommit(() => setResult(refusal)).then(() => refusal);
    }
    const sent = send(data);
    moveTo({ name: "sending", values: JSON.stringify(values), answer: sent });
    return sent;
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    // Left to itself, React runs the action and resets the form, and the agent is told that it failed.
    event.preventDefault();
    const native: AgentSubmitEvent = event.nativeEvent;
    const response = Promise.resolve(answer(event.currentTarget, native.submitter));
    if (native.agentInvoked) native.respondWith?.(response);
  }

  const onAgent = useEffectEvent((type: string) => {
    const target = form.current;
    const isSending = now().name === "sending";
    if (type === "toolcancel") {
      if (isSending) return;
      authors.undoAgent();
      setResult(fail("cancelled", "The agent withdrew its request. Nothing was sent."));
      return moveTo(IDLE);
    }
    authors.creditAgent();
    if (!target || tool.autosubmit) return;
    // Nobody should be asked to review what would be refused: submitting now gives the agent the reason.
    if (isSending || refusalOfForm(tool, target)) return target.requestSubmit();
    setResult(undefined);
    moveTo({ name: "review" });
  });

  const adopt = useEffectEvent((held: HeldForm) => flushSync(() => authors.adopt(held)));
  const resume = useEffectEvent(({ submission, lastEvent }: HeldForm) => {
    if (submission && form.current) submission.respond(answer(form.current, submission.submitter));
    else if (lastEvent) onAgent(lastEvent);
  });

  useEffect(() => {
    if (!offered) return undefined;
    const listening = new AbortController();
    const onEvent = (event: Event): void => {
      if (Reflect.get(event, "toolName") === tool.name) onAgent(event.type);
    };
    void onToolEvents(["toolactivated", "toolcancel"], onEvent, listening.signal).then(() => {
      const held = early()?.forms.get(tool.name);
      if (!held || listening.signal.aborted) return;
      early()?.forms.delete(tool.name);
      adopt(held);
      resume(held);
    });
    return () => {
      listening.abort();
      // The browser has just cancelled any call under review, and fires no event for that.
      moveTo(IDLE);
    };
  }, [offered, tool.name, moveTo]);

  // One listener serves every form, and stays for the life of the page.
  useLayoutEffect(() => addEventListener("pagehide", withdrawForms), []);

  // An argument that an agent omits keeps the field's old value, so a success must leave none behind.
  const clear = useEffectEvent(() => authors.clear());
  useEffect(() => {
    if (result?.ok && result !== posted?.result) clear();
  }, [result, posted]);
  useOnChange(resetKey, () => authors.clear());

  const formProps: ComponentProps<"form"> = {
    ...(offered && toolAttributes(tool)),
    id: tool.name,
    ref: form,
    action: postAction,
    hidden: !visible,
    // The browser's own check would end a call with a bare error. Ours gives a result, by field.
    noValidate: hydrated,
    // The early script may have set `novalidate` already.
    suppressHydrationWarning: true,
    onSubmit,
    // Before any other listener, so that none has to work through an agent's megabytes.
    onInputCapture({ target, nativeEvent }) {
      if (!nativeEvent.inputType) shortenIfHuge(target);
    },
    onInput: authors.onInput,
    onReset() {
      authors.clear();
      if (now().name === "review") moveTo(IDLE);
    },
  };
  const { values, filled } = authors;
  return { tool, formProps, present: visible || offered, status, result, values, filled };
}
