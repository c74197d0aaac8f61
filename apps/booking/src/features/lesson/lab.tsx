"use client";

import { useHydrated } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { CONDITIONS, type Conditions, type Origins } from "./conditions.ts";
import { ToolBoard } from "./tool-board.tsx";
import { useWidgetTools } from "./use-widget-tools.ts";
import { WidgetFrame } from "./widget-frame.tsx";

export function Lab({ origins }: { origins: Origins }): ReactNode {
  const [conditions, setConditions] = useState<Conditions>({
    allow: true,
    exposedTo: true,
    fromOrigins: true,
  });
  const isHydrated = useHydrated();

  const { tools, obstacle } = useWidgetTools(origins.widget, conditions.fromOrigins);

  const unmet = CONDITIONS.filter(({ name }) => !conditions[name]).map(({ reason }) => reason);
  const whenAllHold =
    tools.length > 0
      ? "All three conditions hold. Press a tool to run it in the widget."
      : "Waiting for the widget to register…";
  const reasons = obstacle ? [obstacle] : unmet.length > 0 ? unmet : [whenAllHold];

  return (
    <div className="grid items-start gap-5 @4xl:grid-cols-[22rem_1fr]">
      <div className="card col-span-full grid divide-line @max-2xl:divide-y @2xl:grid-cols-3 @2xl:divide-x">
        {CONDITIONS.map(({ name, title, setBy, code }) => (
          <label
            key={name}
            className="grid cursor-pointer grid-cols-[1fr_auto] content-start items-center gap-2 px-4 py-3"
          >
            <span>
              <strong className="text-lg">
                {title} with <code>{name}</code>
              </strong>
              <span className="label">Set by {setBy}</span>
            </span>
            <input
              type="checkbox"
              role="switch"
              className="switch"
              disabled={!isHydrated}
              checked={conditions[name]}
              aria-checked={conditions[name]}
              onChange={(event) => setConditions({ ...conditions, [name]: event.target.checked })}
            />
            <code className="col-span-2 bg-paper p-2 text-xs wrap-anywhere">
              {code(conditions[name], origins)}
            </code>
          </label>
        ))}
      </div>

      <div className="card min-w-0">
        <p className="origin-tag">Host page · {origins.host}</p>
        <ToolBoard tools={tools} reasons={reasons} />
      </div>

      <div className="card min-w-0">
        <p className="origin-tag">Frame · {origins.widget}</p>
        {/* A polyfilled frame asks its parent for permission, so it loads once this page can answer. */}
        <div className="h-[41rem] max-h-dvh">
          {isHydrated && (
            <WidgetFrame
              url={`${origins.widget}/embed${conditions.exposedTo ? "" : "?expose=none"}`}
              isAllowed={conditions.allow}
            />
          )}
        </div>
      </div>
    </div>
  );
}
