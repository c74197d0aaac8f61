"use client";

import type { ReactNode } from "react";
import { addDishTool } from "#features/workshop/exercises/add-dish.tool.ts";
import { clearTableTool } from "#features/workshop/exercises/clear-table.tool.ts";
import { ReplyForm } from "#features/workshop/exercises/reply-form.tsx";
import { Potluck } from "#features/workshop/potluck.tsx";

export default function Page(): ReactNode {
  return <Potluck addDishTool={addDishTool} clearTableTool={clearTableTool} ReplyForm={ReplyForm} />;
}
