import type { Locator, Page } from "@playwright/test";
import * as z from "zod";

/** For an element to become visible, enabled and still. */
const timeout = 10_000;

export interface HandTool {
  name: string;
  description: string;
  input: z.ZodType;
  isReadOnly: boolean;
  act: (page: Page, input: unknown) => Promise<unknown>;
}

const ref = z
  .string()
  .regex(/^(f\d+)?e\d+$/)
  .describe("The element's ref in the latest snapshot, such as e12");

function onElement<Input extends { ref: string }>(
  name: string,
  description: string,
  input: z.ZodType<Input>,
  act: (element: Locator, input: Input) => Promise<unknown>,
): HandTool {
  return {
    name,
    description: `${description} Returns the new snapshot.`,
    input,
    isReadOnly: false,
    async act(page, given) {
      const parsed = input.safeParse(given);
      if (!parsed.success) throw new Error(z.prettifyError(parsed.error).replaceAll(/\s+/g, " "));
      const element = page.locator(`aria-ref=${parsed.data.ref}`);
      if ((await element.count()) === 0) throw new Error(`${parsed.data.ref} is not on the page.`);
      await act(element, parsed.data).catch((cause: Error) => {
        if (cause.name !== "TimeoutError") throw cause;
        throw new Error(`${parsed.data.ref} is disabled, hidden or covered by another element.`, { cause });
      });
    },
  };
}

/** What any browser agent has. None of them knows a thing about our sites. */
export const HAND_TOOLS: HandTool[] = [
  {
    name: "snapshot",
    description: "Reads the page as an accessibility tree, in which each element has a ref.",
    input: z.object({}),
    isReadOnly: true,
    act: () => Promise.resolve(),
  },
  onElement("click", "Clicks a link, button, checkbox or radio button.", z.object({ ref }), (element) =>
    element.click({ timeout }),
  ),
  onElement(
    "fill",
    "Replaces the text of a field. A date field takes YYYY-MM-DD.",
    z.object({
      ref,
      text: z.string(),
      submit: z.boolean().optional().describe("True presses Enter afterwards"),
    }),
    async (element, { text, submit }) => {
      await element.fill(text, { timeout });
      if (submit) await element.press("Enter", { timeout });
    },
  ),
  onElement(
    "select",
    "Chooses from a drop-down or a list box.",
    z.object({ ref, options: z.array(z.string()).describe("The labels of the options to choose") }),
    async (element, { options }) => {
      // Playwright would wait for a missing option, and then say only that time ran out.
      const labels = await element.evaluate((own) =>
        [...own.querySelectorAll("option")].map(({ label }) => label),
      );
      const missing = options.find((option) => !labels.includes(option));
      if (labels.length > 0 && missing !== undefined)
        throw new Error(`It has no option "${missing}". Its options are ${JSON.stringify(labels)}.`);
      await element.selectOption(options, { timeout });
    },
  ),
];
