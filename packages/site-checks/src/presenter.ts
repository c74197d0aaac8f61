import { expect, type Locator, type Page } from "@playwright/test";
import { dialogButton } from "@webmcp-reference/testing";

/** Does what a step's `byHand` asks of the person. */
export type ByHand = (page: Page, instruction: string) => Promise<void>;

interface News {
  run?: string;
  asks?: string;
  step?: string;
  text?: string;
}

/** Runs in the page, where to look often costs far less than to find the status by its role each time. */
async function newsIn([status]: (HTMLElement | SVGElement)[]): Promise<News> {
  for (let looks = 0; status?.isConnected && looks < 100; looks++) {
    if (status.matches("[data-asks], [data-run=passed], [data-run=failed], [data-run=paused]")) {
      const { run, asks, step } = status.dataset;
      return { run, asks, step, text: status.textContent.trim() };
    }
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return {};
}

export const inspectorPanel = (page: Page): Locator =>
  page.getByRole("complementary", { name: "WebMCP inspector" });

/** The person at the inspector's Journeys tab. */
export class Presenter {
  readonly #page: Page;
  readonly #byHand: ByHand | undefined;
  readonly panel: Locator;
  readonly status: Locator;

  constructor(page: Page, byHand?: ByHand) {
    this.#page = page;
    this.#byHand = byHand;
    this.panel = inspectorPanel(page);
    this.status = this.panel.getByRole("status");
  }

  press(name: string): Promise<void> {
    return this.panel.getByRole("button", { name, exact: true }).click();
  }

  /** Opens the panel, unless it has opened itself, and picks a journey. */
  async choose(name: string): Promise<void> {
    const opener = this.#page.getByRole("button", { name: "Inspector", exact: true });
    await expect(async () => {
      if (!(await this.panel.isVisible())) await opener.click({ timeout: 2000 });
    }).toPass();
    await this.press("Journeys");
    await this.panel.getByRole("combobox", { name: "Journey" }).selectOption({ label: name });
    await this.panel.getByRole("combobox", { name: "Pace" }).selectOption("Instant");
  }

  /** Presses Play, and answers every question until the journey has passed. */
  async play(): Promise<void> {
    await this.press("Play");
    if ((await this.#answerAll()).run !== "passed") throw await this.#fault();
  }

  /** Presses Step up to the step with this index. If that one asks a question, it is left open. */
  async stepTo(last: number): Promise<void> {
    for (let step = 0; step <= last; step++) {
      await this.press("Step");
      const news = await (step < last ? this.#answerAll() : this.#news());
      if (!news.asks && (news.run === "failed" || Number(news.step) !== step + 1)) throw await this.#fault();
    }
  }

  async #fault(): Promise<Error> {
    const step = await this.panel.locator("[aria-current=step]").allInnerTexts();
    return new Error([await this.status.innerText(), ...step].join("\n"));
  }

  /** The end of the run, a pause or a question. */
  async #news(): Promise<News> {
    // Read in one go, and again if a journey's navigation takes the document away.
    let seen: News = {};
    await expect(async () => {
      seen = await this.status.evaluateAll(newsIn);
      expect(seen.run, "the end of the run, or a question").toBeDefined();
    }).toPass({ intervals: [30], timeout: 60_000 });
    return seen;
  }

  async #answerAll(): Promise<News> {
    for (;;) {
      const news = await this.#news();
      const { asks, step, text = "" } = news;
      if (!asks) return news;
      const asking = this.status.and(this.#page.locator(`[data-asks=${asks}][data-step="${step}"]`));
      if (asks === "approve" || asks === "decline") await this.#answer(asks, asking);
      else if (this.#byHand) await this.#byHand(this.#page, text);
      else throw new Error(`Pass a byHand function for this: ${text}`);
      await asking.waitFor({ state: "detached" });
    }
  }

  /** A call that is refused outright asks nothing after all, so the question may go away unanswered. */
  async #answer(value: "approve" | "decline", asking: Locator): Promise<void> {
    await expect(async () => {
      for (const frame of this.#page.frames()) {
        const button = dialogButton(frame, value).or(
          frame.locator(`form[data-review] button[value=${value}]`),
        );
        if ((await button.isVisible()) && (await asking.isVisible())) return button.click();
      }
      expect(await asking.isVisible(), `waiting for a button with the value ${value}`).toBe(false);
    }).toPass({ intervals: [30], timeout: 30_000 });
  }
}
