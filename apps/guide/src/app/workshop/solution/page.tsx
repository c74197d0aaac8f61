"use client";

import type { ReactNode } from "react";
import { Potluck } from "#features/workshop/potluck.tsx";
import { addDishTool } from "#features/workshop/solutions/add-dish.tool.ts";
import { clearTableTool } from "#features/workshop/solutions/clear-table.tool.ts";
import { ReplyForm } from "#features/workshop/solutions/reply-form.tsx";

export default function Page(): ReactNode {
  return <Potluck addDishTool={addDishTool} clearTableTool={clearTableTool} ReplyForm={ReplyForm} />;
}
