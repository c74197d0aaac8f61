import { useTool } from "@webmcp-reference/webmcp/react";
import { useState, type ReactNode } from "react";
import { greetTool } from "./greet.tool";

export function Greeter(): ReactNode {
  const [greeting, setGreeting] = useState("");
  useTool(greetTool, { context: setGreeting });
  return <output>{greeting}</output>;
}
