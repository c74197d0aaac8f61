import type { Tool } from "@webmcp-reference/webmcp";
import type { Table } from "#features/workshop/table.ts";

// Exercise 1: replace null with a tool called add_dish. See docs/workshop.md.
export const addDishTool: Tool<Table> | null = null;
