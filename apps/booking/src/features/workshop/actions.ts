"use server";

import { defineAction, ok } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";
import { loadWorkshop } from "#db/workshop.ts";
import { menuOf } from "#lib/workshop.ts";

export const listServices = defineAction(z.object({}), async () => ok(menuOf(await loadWorkshop())));
