import { documented, observed } from "../../harness/rule.ts";
import { EXECUTES } from "../prerequisites.ts";
import { DEVTOOLS_PROTOCOL } from "../sources.ts";
import type { Devtools } from "../../harness/devtools.ts";

const basics = { uses: "devtools" as const, needs: [EXECUTES] };
const cite = (anchor: string): string => `${DEVTOOLS_PROTOCOL}#${anchor}`;

function toolsIn(event: Record<string, unknown>): Record<string, unknown>[] {
  return Array.isArray(event.tools) ? event.tools : [];
}
function announced(devtools: Devtools): unknown[] {
  return devtools
    .seen("toolsAdded")
    .flatMap(toolsIn)
    .map(({ name }) => name);
}

export default [
  documented({
    ...basics,
    name: "enable-replays",
    title: "Enabling the domain reports the tools that are already registered.",
    cite: cite("method-enable"),
    expected: [["a", "A test tool", { type: "object" }, true]],
    run: async ({ top, attachDevtools }) => {
      await top.page.register("a", { inputSchema: { type: "object" }, annotations: { readOnlyHint: true } });
      const tools = toolsIn(await (await attachDevtools()).event("toolsAdded"));
      return tools.map(({ name, description, inputSchema, annotations }) => [
        name,
        description,
        inputSchema,
        Object(annotations).readOnly,
      ]);
    },
  }),
  observed({
    ...basics,
    name: "enable-replays-frames",
    title: "Whether enabling also reports a same-origin frame's earlier tools.",
    run: async ({ top, attachDevtools }) => {
      await top.page.register("top");
      await (await top.embed()).page.register("frame");
      const devtools = await attachDevtools();
      await devtools.event("toolsAdded");
      await devtools.send("disable");
      return announced(devtools);
    },
  }),
  documented({
    ...basics,
    name: "added-and-removed",
    title: "A registration and its removal are reported.",
    cite: cite("event-toolsRemoved"),
    expected: [["a"], ["a"]],
    run: async ({ top, attachDevtools }) => {
      const devtools = await attachDevtools();
      await top.page.register("a", { removable: true });
      await top.page.unregister("a");
      const removed = toolsIn(await devtools.event("toolsRemoved"));
      return [announced(devtools), removed.map(({ name }) => name)];
    },
  }),
  documented({
    ...basics,
    name: "invoke-completes",
    title: "invokeTool runs the tool, and both events carry its invocation id.",
    cite: cite("method-invokeTool"),
    expected: { input: '{"n":1}', status: "Completed", output: { n: 1 }, sameId: true },
    run: async ({ top, attachDevtools }) => {
      await top.run((page) => page.register("a", { execute: (input) => input }));
      const devtools = await attachDevtools();
      const id = await devtools.invoke("a", { n: 1 });
      const invoked = await devtools.event("toolInvoked");
      const { status, output, invocationId } = await devtools.event("toolResponded");
      return {
        input: invoked.input,
        status,
        output,
        sameId: invoked.invocationId === id && invocationId === id,
      };
    },
  }),
  documented({
    ...basics,
    name: "invoke-reports-exception",
    title: "A callback that throws is reported as an Error with its exception.",
    cite: cite("event-toolResponded"),
    expected: ["Error", "SyntaxError"],
    run: async ({ top, attachDevtools }) => {
      await top.run((page) => page.register("a", { execute: () => JSON.parse("{") }));
      const devtools = await attachDevtools();
      await devtools.invoke("a");
      const { status, exception } = await devtools.event("toolResponded");
      return [status, Object(exception).className];
    },
  }),
  observed({
    ...basics,
    name: "invoke-unknown",
    title: "Whether invoking an unknown tool is a protocol error.",
    run: async ({ attachDevtools }) => {
      const devtools = await attachDevtools();
      return (await Promise.allSettled([devtools.invoke("missing")]))[0].status;
    },
  }),
  documented({
    ...basics,
    name: "cancel",
    title: "cancelInvocation ends the call as Canceled.",
    cite: cite("method-cancelInvocation"),
    expected: "Canceled",
    run: async ({ top, attachDevtools }) => {
      await top.page.hold("a");
      const devtools = await attachDevtools();
      const invocationId = await devtools.invoke("a");
      await top.page.held();
      await devtools.send("cancelInvocation", { invocationId });
      return (await devtools.event("toolResponded")).status;
    },
  }),
  documented({
    ...basics,
    name: "in-page-call-reported",
    title: "A call made by the page is reported too.",
    cite: cite("event-toolInvoked"),
    expected: ["a", { ran: "a" }],
    run: async ({ top, attachDevtools }) => {
      const devtools = await attachDevtools();
      await top.page.register("a");
      await top.page.use("a");
      return [(await devtools.event("toolInvoked")).toolName, (await devtools.event("toolResponded")).output];
    },
  }),
  observed({
    ...basics,
    name: "across-bfcache",
    title: "What is reported when a page with a tool leaves and is restored.",
    run: async ({ top, attachDevtools }) => {
      await top.page.register("a");
      const devtools = await attachDevtools();
      await top.leaveAndRestore();
      await devtools.invoke("a");
      await devtools.event("toolResponded");
      return { added: announced(devtools), removals: devtools.seen("toolsRemoved").length };
    },
  }),
];
