// A reader's own site: no React and no tool library, only the raw API and one line for the inspector.
import { mountInspector } from "../src/index.ts";

if (!("modelContext" in document) && !location.search.includes("bare")) {
  await import("@webmcp-reference/forms-polyfill/auto");
}
const query = new URLSearchParams(location.search);
const show = (text) => document.querySelector("output").append(`${text}\n`);
const offer = (name, execute, rest = {}, options = {}) =>
  document.modelContext?.registerTool({ name, description: `The tool ${name}.`, execute, ...rest }, options);

if (parent !== window) {
  await offer(
    "framed",
    () => ({ ok: true, from: location.origin }),
    {},
    { exposedTo: [query.get("parent")] },
  );
} else {
  const properties = {
    text: { type: "string", description: "Any text." },
    count: { type: "integer" },
    size: { enum: ["S", 2] },
    gift: { type: "boolean" },
    tags: { type: "array", items: { enum: ["red", "blue"] } },
    extra: { type: "object" },
  };
  const echo = (input) => {
    show(`Echoed ${input.text}`);
    return { ok: true, input };
  };
  await offer("echo", echo, { inputSchema: { type: "object", properties, required: ["text"] } });
  await offer("refuse", () => ({ ok: false, code: "not_found", error: "No such thing." }));
  await offer("reviews", () => ({ text: `<img src=x onerror=alert(1)>\u202E${"x".repeat(1500)}` }), {
    description: "d".repeat(501),
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  });
  await offer("buy", (_input, { signal }) => {
    const dialog = document.querySelector("dialog");
    dialog.returnValue = "";
    dialog.showModal();
    signal.addEventListener("abort", () => dialog.close());
    return new Promise((resolve) => {
      dialog.onclose = () => {
        const approved = dialog.returnValue === "approve";
        if (approved) show("Bought");
        resolve(approved ? { ok: true } : { ok: false, code: "declined", error: "Declined." });
      };
    });
  });
  const cart = () => JSON.parse(sessionStorage.cart ?? "[]");
  await offer("add", ({ item }) => ({ cart: (sessionStorage.cart = JSON.stringify([...cart(), { item }])) }));
  await offer("cart", () => ({ items: cart() }), { annotations: { readOnlyHint: true } });
  await offer("leave", () => {
    sessionStorage.leaves = Number(sessionStorage.leaves ?? 0) + 1;
    location.href = "/elsewhere";
    return new Promise(() => {});
  });
  // The results page has a tool that comes just after the chat has started there.
  const late = new MutationObserver(() => {
    late.disconnect();
    setTimeout(() => offer("found", () => ({ ok: true })), 150);
  });
  if (query.has("q")) late.observe(document, { subtree: true, attributeFilter: ["chat"] });
  document.querySelector("#sign-in").onclick = () => offer("account", () => ({ ok: true }));
}

show(`At ${location.pathname} ${query.get("q") ?? ""}`);
mountInspector({
  journeys: query.has("plain") ? undefined : "/evals.json",
  async setUp() {
    if (sessionStorage.broken) throw new Error("No database.");
    sessionStorage.cart = "[]";
  },
  sources: "/guide/",
  remember: !query.has("forget"),
  visit: query.get("visit") ?? undefined,
  policyHint: "Ask the owner.",
});
