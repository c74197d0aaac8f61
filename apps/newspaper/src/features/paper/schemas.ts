import { described, link, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

const title = text({ max: 200, description: "The headline, as plain text" });
const summary = text({ max: 500, description: "A sentence or two under the headline" });
const body = text({ max: 6000, multiline: true, description: "Plain text. A blank line starts a paragraph" });
const url = link({ max: 1000, description: "Where to read more: a full http(s) address" });
const source = text({ max: 80, description: "Who published or wrote it" });
const taskText = text({ max: 200, description: "What needs doing" });
const due = text({
  max: 150,
  description: 'When, as a person says it: "Friday", "tomorrow 3pm", 2027-03-15',
});
const timeZone = text({ max: 60, description: "The zone of `due`, if not the reader's own: Asia/Tokyo" });

export const itemReference = text({
  max: 200,
  description: "The item's title, part of its title, or its id",
});

export const dateInput = z.object({
  date: text({ max: 60, description: 'As a person says it: "tomorrow", "15 March 2027", 2027-03-15' }),
});

export const headlineInput = z.object({
  title,
  url: z.optional(url),
  summary: z.optional(summary),
  source: z.optional(source),
});

export const storyInput = z.object({ title, body, url: z.optional(url), source: z.optional(source) });

export const taskInput = z.object({ text: taskText, due: z.optional(due), timeZone: z.optional(timeZone) });

export const editInput = z.object({
  item: itemReference,
  ...z.partial(z.object({ title, summary, body, url, source, text: taskText, due, timeZone })).shape,
  done: z.optional(described(z.boolean(), "Whether a task is ticked off")),
  // A blank argument counts as left out, so emptying a field takes an argument of its own.
  clear: z.optional(
    described(z.array(z.enum(["summary", "url", "source", "due"])).check(z.maxLength(4)), "Fields to empty"),
  ),
});

export type DateInput = z.output<typeof dateInput>;
export type HeadlineInput = z.output<typeof headlineInput>;
export type StoryInput = z.output<typeof storyInput>;
export type TaskInput = z.output<typeof taskInput>;
export type EditInput = z.output<typeof editInput>;
