"use client";

import { useState, type ReactNode, type SubmitEvent } from "react";
import { useHydrated, useTool, useToolButton } from "@/webmcp";
import { subscribeTool } from "./subscribe.tool";

export default function Newsletter(): ReactNode {
  const [subscriber, setSubscriber] = useState<string>();
  useTool(subscribeTool, { context: setSubscriber });
  const { run, isPending, failure } = useToolButton(subscribeTool, { context: setSubscriber });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void run(Object.fromEntries(new FormData(event.currentTarget)));
  }

  return (
    <form onSubmit={submit}>
      <label>
        Email <input name="email" />
      </label>
      <button disabled={!useHydrated() || isPending}>Sign up</button>
      <output>{failure?.error ?? (subscriber && `Subscribed ${subscriber}.`)}</output>
    </form>
  );
}
