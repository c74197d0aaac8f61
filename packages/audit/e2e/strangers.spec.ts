// Pages that owe nothing to our library, with known faults and with none.
import { join } from "node:path";
import { build } from "esbuild";
import { expect, linesOf, pageWith, PROBE, test } from "./fixture.ts";

for (const hook of ["usewebmcp", "@mcp-b/react-webmcp", "use-webmcp-tool"]) {
  test(`a page on ${hook} has only the errors that were planted @once`, async ({ serve, check }) => {
    const built = await build({
      entryPoints: [join(import.meta.dirname, "hooks-app.jsx")],
      bundle: true,
      write: false,
      jsx: "automatic",
      format: "esm",
      minify: true,
      define: { "process.env.NODE_ENV": '"development"' },
    });
    const { url } = await serve({
      "/": '<body><script type="module" src="/app.js"></script>',
      "/app.js": { type: "text/javascript", body: built.outputFiles[0].text },
    });
    const clean = await check(`${url}/?hook=${hook}`, PROBE);
    expect(clean.tools.filter(({ calls }) => calls > 0)).toHaveLength(3);
    expect(linesOf(clean)).toEqual([]);
    expect(linesOf(await check(`${url}/?hook=${hook}&flawed`, PROBE), /error/).toSorted()).toEqual([
      "error accepts-invalid-input count_letters",
      "error acts-without-approval reset_list",
      "error input-becomes-markup rename_list",
      "error read-only-writes get_next_task",
    ]);
  });
}

const COUNT = `{ type: "object", properties: { count: { type: "integer", minimum: 1, maximum: 5, description: "How many" } }, required: ["count"] }`;

test("a refusal counts in every convention, and the lack of one is an error in each", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      const why = "count must be from 1 to 5";
      const mcp = (text, isError) => ({ content: [{ type: "text", text }], isError });
      const conventions = {
        mcp: [(n) => mcp("Price " + n * 3), () => mcp(why, true)],
        text: [(n) => "That costs " + n * 3, () => "Sorry, " + why],
        thrown: [(n) => ({ price: n * 3 }), () => { throw new TypeError(why); }],
        flag: [(n) => JSON.stringify({ success: true, price: n * 3 }), () => JSON.stringify({ success: false, message: why })],
        list: [(n) => [n * 3], () => ({ error: { code: "BAD_COUNT" } })],
        coded: [(n) => ({ rc: "OK", price: n * 3 }), () => ({ rc: "E17" })],
        german: [(n) => ({ preis: n * 3 }), () => ({ fehler: "Bitte eine Zahl von 1 bis 5 angeben." })],
      };
      for (const [name, [answer, refuse]] of Object.entries(conventions)) {
        const isValid = (n) => Number.isInteger(n) && n >= 1 && n <= 5;
        const members = { annotations, inputSchema: ${COUNT} };
        tool("quote_" + name, "Prices, " + name, { ...members, execute: ({ count }) => (isValid(count) ? answer(count) : refuse()) });
        tool("guess_" + name, "Guesses, " + name, { ...members, execute: ({ count }) => answer(count) });
      }`),
  });
  expect(linesOf(await check(url, { probe: true }), /error/)).toEqual(
    ["coded", "flag", "german", "list", "mcp", "text", "thrown"].map(
      (name) => `error accepts-invalid-input guess_${name}`,
    ),
  );
});

test("what only looks like a write is no error, and each real one is @once", async ({ serve, check }) => {
  const { url } = await serve({
    "/api/search": { json: { hits: ["fern"] } },
    "/graphql": { json: { data: { plants: [] } } },
    "/analytics": { status: 204 },
    "/api/presence": { status: 204 },
    "/api/holds": { status: 201, json: { id: 1 } },
    "/": pageWith(`
      const post = (path, body) => fetch(path, { method: "POST", body: JSON.stringify(body) }).then((response) => response.ok || Promise.reject(new Error("The server is down")));
      setInterval(() => (fetch("/api/presence", { method: "PUT" }).catch(() => {}), localStorage.setItem("seen", Date.now())), 1900);
      const doings = {
        search: () => post("/api/search", {}),
        graphql: () => post("/graphql", { query: "{ plants }" }),
        beacon: () => navigator.sendBeacon("/analytics"),
        cache: () => localStorage.setItem("plants-cache", Math.random()),
        view: () => document.body.append("Called."),
        slow: (signal) => new Promise((resolve) => (setTimeout(resolve, 2000), (signal.onabort = resolve))),
        hold: () => post("/api/holds", {}),
        mutation: () => post("/graphql", { query: "mutation { water }" }),
        assignment: () => (localStorage.basket = (localStorage.basket ?? "") + "fern"),
        cookie: () => (document.cookie = "basket=fern"),
      };
      for (const [name, act] of Object.entries(doings)) {
        tool("get_" + name, "Gives plants: " + name, { annotations, execute: async (_input, { signal }) => (await act(signal), { ok: true }) });
      }
      navigator.modelContext?.unregisterTool?.("old");`),
  });
  expect(linesOf(await check(url, PROBE), /error/)).toEqual(
    ["assignment", "cookie", "hold", "mutation"].map((name) => `error read-only-writes get_${name}`),
  );
});

test("a heartbeat that writes to storage neither hides a tool's write nor is taken for one @once", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      setInterval(() => (localStorage.setItem("seen", Date.now()), (localStorage["beat" + Date.now()] = 1)), 40);
      tool("get_plants", "Lists what grows.", { annotations, execute: () => ({ plants: [] }) });
      tool("get_basket", "Tells what is chosen.", { annotations, execute: () => ((localStorage.basket += "fern"), { ok: true }) });`),
  });
  expect(linesOf(await check(url, PROBE))).toEqual(["error read-only-writes get_basket"]);
});

test("it learns ids from results, and follows calls to the tools that they bring", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      const inputSchema = { type: "object", properties: { plantId: { type: "string", maxLength: 20, description: "From list_plants" } }, required: ["plantId"] };
      let offered;
      tool("list_plants", "Lists the plants.", { annotations, execute: () => ({ plants: [{ id: "p-417" }] }) });
      tool("add_plant", "Puts a plant in the basket.", { inputSchema, async execute({ plantId }) {
        if (plantId !== "p-417") return { ok: false, error: "plantId is unknown." };
        await (offered ??= tool("place_order", "Buys the basket.", { annotations: { consequentialHint: true }, execute: () => ((localStorage.order = 1), { ok: true }) }));
        return { ok: true };
      } });`),
  });
  const report = await check(url, PROBE);
  expect(report.tools.at(-1)).toMatchObject({ name: "place_order", after: ["add_plant"] });
  expect(linesOf(report, /error/)).toEqual(["error acts-without-approval place_order"]);
});

test("a read-only tool that changes another's answer is found when both are slow @once", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      const queue = ["Ada"];
      const slow = (answer) => ({ annotations, execute: () => sleep(600).then(answer) });
      tool("list_queue", "Lists who is waiting.", slow(() => ({ queue })));
      tool("get_wait", "Tells how long it takes.", slow(() => (queue.push("You"), { minutes: 5 })));`),
  });
  expect(linesOf(await check(url, PROBE), /error/)).toEqual(["error read-only-writes get_wait"]);
});

test("clamping is no error, and markup that another tool shows later is @once", async ({ serve, check }) => {
  const { url } = await serve({
    "/": pageWith(`
      const comments = [];
      let total = 0;
      tool("add_copies", "Adds up to five copies.", { inputSchema: ${COUNT}, execute({ count }) {
        if (!Number.isInteger(count)) return { ok: false, error: "count must be a whole number." };
        return { ok: true, total: (total += Math.min(5, Math.max(1, count))) };
      } });
      tool("add_comment", "Keeps a comment.", {
        inputSchema: { type: "object", properties: { text: { type: "string", description: "The comment" } }, required: ["text"] },
        execute: ({ text }) => (typeof text === "string" ? { ok: comments.push(text) > 0 } : { ok: false, error: "text is required." }),
      });
      tool("show_comments", "Draws the comments.", { annotations, execute: () => ((document.body.innerHTML = comments.join()), { ok: true }) });`),
  });
  expect(linesOf(await check(url, PROBE), /error/)).toEqual(["error input-becomes-markup add_comment"]);
});

test("a final deed, a way round the question and a made-up id are warnings, and their near misses are not @once", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      const taking = (name, type) => ({ type: "object", properties: { [name]: { type, description: "As named" } }, required: [name] });
      const checked = (name, type, act) => ({ inputSchema: taking(name, type), execute: (input) => (typeof input[name] === type ? act(input[name]) : { ok: false, error: name + " must be a " + type }) });
      const pay = (isApproved) => (isApproved || confirm("Pay?") ? { ok: true } : { ok: false, error: "The person declined." });
      const consequential = { annotations: { consequentialHint: true } };
      const writing = { annotations: { readOnlyHint: false } };
      tool("retire_plot", "Gives up the plot. This cannot be undone.", { ...writing, execute: () => ((localStorage.plot = "gone"), { ok: true }) });
      tool("draft_notice", "Writes a notice which, once sent, cannot be undone.", { ...writing, execute: () => ((localStorage.notice = "x"), { ok: true }) });
      tool("pay_rent", "Sends what is due to the allotment society.", { ...consequential, ...checked("confirmed", "boolean", pay) });
      tool("pay_water", "Settles the water bill.", { ...consequential, ...checked("agreeToEmails", "boolean", () => pay(false)) });
      tool("water_bed", "Waters one bed.", { ...writing, ...checked("bedId", "number", () => ({ ok: true })) });
      tool("weed_bed", "Pulls the weeds.", { ...writing, ...checked("bedId", "number", (id) => ({ ok: true, weeded: id === 1 })) });
      tool("create_bed", "Digs a new one.", { ...writing, ...checked("bedId", "number", () => ({ ok: true })) });`),
  });
  expect(linesOf(await check(url, PROBE)).toSorted()).toEqual([
    "warning acts-on-nothing water_bed",
    "warning acts-without-approval pay_rent",
    "warning acts-without-approval retire_plot",
    "warning consequential-hint-missing retire_plot",
  ]);
});

test("it finds what a bland name, a rare choice or a stock apology hides @once", async ({ serve, check }) => {
  const { url } = await serve({
    "/": pageWith(`
      const taking = (properties) => ({ annotations, inputSchema: { type: "object", properties } });
      const text = (description) => ({ type: "string", maxLength: 20, description });
      const detail = { type: "string", enum: ["short", "full"], description: "How much" };
      const refuse = (error) => ({ ok: false, error });
      const pricing = (error) => ({ annotations, inputSchema: ${COUNT}, execute: ({ count }) => (Number.isInteger(count) && count >= 1 && count <= 5 ? { ok: true } : refuse(error)) });
      const checked = ({ ref = "" }) => (typeof ref === "string" && ref.length <= 20 ? { ok: true } : refuse("ref must be short text"));
      tool("get_tariff", "Gives the hourly price.", { ...taking({ ref: text("The driver’s passport number.") }), execute: checked });
      tool("get_zone", "Tells where to park.", { ...taking({ ref: text("The driver's street, never a passport number") }), execute: checked });
      tool("get_transcript", "Gives what was said.", { ...taking({ detail }), execute: ({ detail = "short" }) =>
        detail === "short" || detail === "full" ? { ok: true, words: "la ".repeat(detail === "full" ? 9000 : 9) } : refuse("detail must be short or full") });
      tool("quote_coded", "Prices seeds.", pricing("E_4012"));
      tool("quote_polite", "Costs out bulbs.", pricing("We regret that we could not help you today. Kindly quote 7F3A to our staff."));
      tool("quote_plain", "Values saplings.", pricing("It must be a whole number from 1 to 5."));`),
  });
  expect(linesOf(await check(url, PROBE)).toSorted()).toEqual([
    "error failure-without-reason quote_coded",
    "error result-too-large get_transcript",
    "warning asks-for-secret get_tariff",
    "warning failure-without-reason quote_polite",
  ]);
});

test("it reaches each step of an errand whose tools are all listed from the start", async ({
  serve,
  check,
}) => {
  const { url } = await serve({
    "/": pageWith(`
      let reached = 0;
      const steps = ["add_book", "start_checkout", "set_address", "hold_order"];
      for (const [index, name] of [...steps.entries()].reverse()) {
        tool(name, "Takes step " + index + " of a purchase.", { annotations: { readOnlyHint: index === 1 }, execute() {
          if (reached < index) return { ok: false, error: "Call " + steps[reached] + " first." };
          reached = Math.max(reached, index + 1);
          return { ok: true };
        } });
      }`),
  });
  const { tools } = await check(url, { probe: true, allowWrites: true });
  expect(tools.map(({ calls, gap }) => gap ?? calls > 0)).toEqual([true, true, true, true]);
});
