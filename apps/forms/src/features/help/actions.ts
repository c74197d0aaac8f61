"use server";

import { defineAction } from "@webmcp-reference/webmcp";
import { articleText } from "./read.ts";
import { articleRequest } from "./schemas.ts";

/** An action, so that no page has to download the articles and their index. */
export const readHelpArticle = defineAction(articleRequest, async ({ article }) => articleText(article));
