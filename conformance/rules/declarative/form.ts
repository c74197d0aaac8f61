import type { Doc } from "../../harness/doc.ts";

export const CHROME_GUIDE = "https://developer.chrome.com/docs/ai/webmcp/declarative-api";

export const needs: string[] = ["/declarative/form-is-listed"];

/** What most rules need inside a form. */
export const FIELDS = '<input name="a"><button>Send</button>';

/** The markup of a form whose tool is named "t". */
export function form(fields: string = FIELDS, attributes: string = ""): string {
  return `<form toolname="t" tooldescription="A form" ${attributes}>${fields}</form>`;
}

/** A barrier: once a new form is listed, the runtime has seen every earlier change to the document. */
export async function settle(doc: Doc): Promise<void> {
  await doc.run(async (page) => {
    const name = `barrier-${crypto.randomUUID()}`;
    document.body.insertAdjacentHTML(
      "beforeend",
      `<form toolname="${name}" tooldescription="A barrier"></form>`,
    );
    await page.waitFor("a form to be listed", async () => (await page.names()).includes(name));
    await page.flush();
  });
}

/** Adds markup and waits for its tools. Its first form becomes `document.forms[0]`. */
export async function show(doc: Doc, html: string): Promise<void> {
  await doc.run((_page, markup) => document.body.insertAdjacentHTML("afterbegin", markup), html);
  await settle(doc);
}

/** The names of the tools once the document has settled. */
export async function listed(doc: Doc): Promise<string[]> {
  await settle(doc);
  return (await doc.page.names()).filter((name) => !name.startsWith("barrier-"));
}

/** As `listed`, once `name` has come or gone. It adds no barrier, which could prompt a runtime that missed the change. */
export function listedOnce(doc: Doc, name: string, state: "comes" | "goes"): Promise<string[]> {
  return doc.run(
    async (page, awaited) => {
      await page.until(async () => (await page.names()).includes(awaited.name) === awaited.present);
      await page.flush();
      return (await page.names()).filter((one) => !one.startsWith("barrier-"));
    },
    { name, present: state === "comes" },
  );
}

export interface Schema {
  type: string;
  properties: Record<string, Record<string, unknown>>;
  required: string[];
}

export async function schemaOf(doc: Doc, fields: string): Promise<Schema> {
  await show(doc, form(fields));
  return doc.run(async (page) => page.inputSchemaOf(await page.tool("t")) as Schema);
}

/** Answers each submission by an agent with the form's data, as a list of "name=value". */
export async function echoSubmissions(doc: Doc): Promise<void> {
  await doc.run(() =>
    addEventListener("submit", (event) => {
      event.preventDefault();
      const data = [...new FormData(event.target as HTMLFormElement)];
      if (event.agentInvoked)
        event.respondWith(Promise.resolve(data.map(([name, value]) => `${name}=${value as string}`)));
    }),
  );
}

/** Calls an autosubmitting form once for each input. Gives what each submitted, or how it failed. */
export async function submit(doc: Doc, fields: string, ...inputs: object[]): Promise<unknown[]> {
  await show(doc, form(fields, "toolautosubmit"));
  await echoSubmissions(doc);
  return doc.run(async (page, all) => {
    const results: unknown[] = [];
    for (const input of all) results.push(await page.result(page.call("t", input)));
    return results;
  }, inputs);
}

/** Leaves a call waiting for the person as `page.pending`, with "agent" in the field "a" and events recorded. */
export async function awaitPerson(
  doc: Doc,
  fields: string = FIELDS,
  begin: "begin" | "beginCancellable" = "begin",
): Promise<void> {
  await show(doc, form(fields));
  await echoSubmissions(doc);
  await doc.run(async (page, begin) => {
    page.listen();
    await page[begin]("t", undefined, { a: "agent" });
    await page.waitFor("the form to be filled", () => document.querySelector("input")?.value === "agent");
    await page.flush();
  }, begin);
}

/** Submits as the person would, so that a call which is still open resolves and one that has ended shows how. */
export async function sendAndRead(doc: Doc): Promise<unknown> {
  await settle(doc);
  return doc.run((page) => {
    document.querySelector("button")?.click();
    return page.result(page.pending);
  });
}

declare global {
  interface SubmitEvent {
    readonly agentInvoked: boolean;
    respondWith(response: unknown): void;
  }
}
