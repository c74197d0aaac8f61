// Lets a reader play the agent on a gallery page: it lists the tools as an agent gets them, and calls one.
import { createCaller } from "../../src/page/caller.ts";
import type { Listed } from "../../src/site.ts";
import { clip, visible } from "../../src/text/visible.ts";

const MOST_TOOLS = 2;
const caller = createCaller();
const stage = document.querySelector<HTMLElement>("#agent");

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function replyTo(name: string, typed: string): Promise<string> {
  try {
    const answer = await caller.call(name, JSON.parse(typed.trim() || "{}"));
    if ("rejection" in answer) return answer.rejection;
    return "text" in answer ? clip(String(answer.text), 400) : "The tool is gone.";
  } catch (error) {
    return `The input is not JSON. ${(error as Error).message}`;
  }
}

function card({ name, description, inputSchema, annotations }: Listed): HTMLElement {
  const parameters = Object.keys(Object(inputSchema).properties ?? {});
  const hints = Object.keys(annotations).filter((hint) => annotations[hint]);
  const input = element("input", {
    value: stage?.dataset.try ?? "{}",
    ariaLabel: `Input for ${name}`,
    spellcheck: false,
  });
  const reply = element("output", {});
  const onclick = async (): Promise<void> => {
    reply.value = "Waiting…";
    reply.value = await replyTo(name, input.value);
  };
  return element(
    "article",
    {},
    element("h3", {}, `${name}(${parameters.join(", ")})`),
    element("p", {}, clip(visible(description), 220), " ", element("small", {}, hints.join(", "))),
    element(
      "div",
      {},
      input,
      element("button", { onclick }, "Call"),
      element("button", { onclick: () => caller.cancel() }, "Cancel"),
    ),
    reply,
  );
}

async function draw(): Promise<void> {
  const tools = await caller.list();
  const more = tools.length - MOST_TOOLS;
  const remark = tools.length === 0 ? "No tools in this document." : more > 0 ? `And ${more} more.` : "";
  stage?.replaceChildren(...tools.slice(0, MOST_TOOLS).map(card), element("p", {}, remark));
}

(Reflect.get(document, "modelContext") as EventTarget | undefined)?.addEventListener(
  "toolchange",
  () => void draw(),
);
void draw();
