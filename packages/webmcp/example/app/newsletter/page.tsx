"use client";

import { useState, type ReactNode } from "react";
import { useTool } from "@/webmcp";
import "@/webmcp/confirm.css";
import { subscribeTool } from "./subscribe.tool";

export default function Newsletter(): ReactNode {
  const [subscriber, setSubscriber] = useState<string>();
  useTool(subscribeTool, { context: setSubscriber });
  return <output>{subscriber ? `Subscribed ${subscriber}.` : "Ask your agent to subscribe you."}</output>;
}
