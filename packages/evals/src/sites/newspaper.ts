import type { Fact } from "../judge.ts";
import type { Site } from "../stage.ts";

/** Runs in the page, which is the only place where the paper is kept. */
function readPaper(): Fact[] {
  const textOf = (element: Element | null): string | null => element?.textContent ?? null;
  const articles = [...document.querySelectorAll("article[id^=item-]")].map((article, index) => ({
    kind: "article",
    place: index + 1,
    title: textOf(article.querySelector("h2, h3")),
    url: article.querySelector("a")?.href ?? null,
    source: textOf(article.querySelector("bdi")),
    summary: textOf(article.querySelector(":scope > p[dir]")),
    body: textOf(article.querySelector(".copy")),
  }));
  const tasks = [...document.querySelectorAll("div[id^=item-]")].map((task) => {
    const due = task.querySelector("time")?.dateTime;
    return {
      kind: "task",
      text: textOf(task.querySelector("bdi")),
      isDone: task.querySelector("input")?.checked ?? false,
      // Swedish dates are written as 2027-03-15 15:00:00, here in the reader's zone.
      due: due ? new Date(due).toLocaleString("sv").slice(0, 16) : null,
    };
  });
  const date = document.querySelector<HTMLTimeElement>("header time")?.dateTime ?? null;
  return [{ kind: "date", date }, ...articles, ...tasks];
}

export const newspaper: Site = { facts: ({ page }) => page.evaluate(readPaper) };
