"use client";

import type { ToolForm } from "@webmcp-reference/webmcp";
import { use, useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from "react";
import { Announce } from "./announcer.tsx";

/** Announces what happens to a form and moves the focus to it. Put the ref on the form's body. */
export function useAttention<Data extends object>(
  form: ToolForm<Data>,
  done: (data: Data) => string,
): RefObject<HTMLDivElement | null> {
  const { tool, result, filled, formProps } = form;
  const inReview = form.status === "review";
  const announce = use(Announce);
  const body = useRef<HTMLDivElement>(null);

  const report = useEffectEvent(() => {
    const focus = (selector: string): void => body.current?.querySelector<HTMLElement>(selector)?.focus();
    if (inReview) {
      announce({ text: `${tool.title}: your agent is waiting for your review.`, unseen: true });
      // The browser focuses the submit button, where a stray key press would send the form unread.
      focus(".review");
    } else if (result?.ok) {
      const unattended = tool.autosubmit && filled.length > 0;
      announce({ text: `${unattended ? "Done by your agent. " : ""}${done(result)}` });
      // The button that was pressed may have gone with its work.
      if (document.activeElement === document.body) body.current?.focus({ preventScroll: true });
      if (unattended) body.current?.closest("section")?.scrollIntoView({ block: "nearest" });
    } else if (result) {
      focus("[aria-invalid=true], [role=alert]");
    }
  });
  useEffect(() => report(), [inReview, result]);

  // When one form takes another's place, the focus would be left on nothing.
  // It moves in the same commit: a plain effect runs later, and a key pressed meanwhile goes astray.
  const wasHidden = useRef(formProps.hidden);
  useLayoutEffect(() => {
    const isAdrift = document.activeElement?.matches("body, [hidden] *");
    if (wasHidden.current && !formProps.hidden && isAdrift && body.current) {
      body.current.focus();
      // The browser is content with any part of a tall form in view, even its end.
      if (body.current.getBoundingClientRect().top < 0) body.current.scrollIntoView();
    }
    wasHidden.current = formProps.hidden;
  }, [formProps.hidden]);

  return body;
}
