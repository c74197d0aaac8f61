import { required } from "../../harness/rule.ts";

const SCHEMAS = [
  ["input", "inputSchema"],
  ["output", "outputSchema"],
] as const;

export default [
  ...SCHEMAS.flatMap(([kind, member]) => [
    required({
      name: `${kind}-schema-must-be-object`,
      title: `An ${member} that is a string, a number or null is a TypeError.`,
      covers: ["R1"],
      expected: ["TypeError", "TypeError", "TypeError"],
      run: ({ top }) =>
        top.run(
          (page, member) =>
            Promise.all(
              ["{}", 1, null].map((schema, index) =>
                page.outcome(page.register(`t${index}`, { [member]: schema })),
              ),
            ),
          member,
        ),
    }),
    required({
      name: `${kind}-schema-unserializable`,
      title: `An ${member} that is circular or holds a BigInt is a TypeError.`,
      covers: ["R7"],
      expected: ["TypeError", "TypeError"],
      run: ({ top }) =>
        top.run((page, member) => {
          const circular: Record<string, unknown> = {};
          circular.self = circular;
          return Promise.all(
            [circular, { n: 1n }].map((schema, index) =>
              page.outcome(page.register(`t${index}`, { [member]: schema })),
            ),
          );
        }, member),
    }),
    required({
      name: `${kind}-schema-without-json`,
      title: `An ${member} whose toJSON() gives undefined is a TypeError.`,
      covers: ["R7"],
      expected: "TypeError",
      run: ({ top }) =>
        top.run(
          (page, member) => page.outcome(page.register("a", { [member]: { toJSON: () => undefined } })),
          member,
        ),
    }),
    required({
      name: `${kind}-schema-error-passed-on`,
      title: `An error thrown while ${member} is serialized is the rejection.`,
      covers: ["R7"],
      expected: "RangeError",
      run: ({ top }) =>
        top.run((page, member) => {
          const toJSON = (): never => {
            throw new RangeError();
          };
          return page.outcome(page.register("a", { [member]: { toJSON } }));
        }, member),
    }),
    required({
      name: `${kind}-schema-not-validated`,
      title: `An ${member} need not be valid JSON Schema.`,
      covers: ["R7"],
      expected: ["resolved", "resolved", "resolved"],
      run: ({ top }) =>
        top.run(
          (page, member) =>
            Promise.all(
              [{ type: "nope" }, [], { type: "string", required: 3 }].map((schema, index) =>
                page.outcome(page.register(`t${index}`, { [member]: schema })),
              ),
            ),
          member,
        ),
    }),
  ]),
  required({
    name: "schema-order",
    title: "inputSchema is serialized once, and then outputSchema once.",
    covers: ["R7"],
    gives: "the schemas in the order of their serialization",
    expected: ["input", "output"],
    inPage: async (page) => {
      const order: string[] = [];
      const logged = (name: string): object => ({ toJSON: () => ({ position: order.push(name) }) });
      await page.register("a", { outputSchema: logged("output"), inputSchema: logged("input") });
      await page.names();
      return order;
    },
  }),
  required({
    name: "input-schema-is-snapshot",
    title: "Changing inputSchema right after the call does not change the tool.",
    covers: ["R12"],
    expected: { properties: { a: { type: "string" } } },
    inPage: async (page) => {
      const inputSchema = { properties: { a: { type: "string" } } };
      const registered = page.register("a", { inputSchema });
      inputSchema.properties.a.type = "number";
      await registered;
      return page.inputSchemaOf(await page.tool("a"));
    },
  }),
  required({
    name: "output-schema-is-snapshot",
    title: "Changing outputSchema right after the call does not change the tool.",
    covers: ["R12"],
    needs: ["/discovery/output-schema"],
    expected: { type: "string" },
    inPage: async (page) => {
      const outputSchema = { type: "string" };
      const registered = page.register("a", { outputSchema });
      outputSchema.type = "number";
      await registered;
      return (await page.tool("a")).outputSchema;
    },
  }),
  required({
    name: "schema-follows-json",
    title: "A schema is stored as JSON: toJSON() applies, and undefined and functions drop out.",
    covers: ["R7"],
    expected: { date: "1970-01-01T00:00:00.000Z" },
    inPage: async (page) => {
      await page.register("a", { inputSchema: { date: new Date(0), gone: undefined, method: () => 1 } });
      return page.inputSchemaOf(await page.tool("a"));
    },
  }),
  required({
    name: "checks-before-schema",
    title: "A duplicate, a bad name and an empty description are each found before the schema is serialized.",
    covers: ["R4", "R5", "R6"],
    expected: Array(3).fill("InvalidStateError"),
    inPage: async (page) => {
      await page.register("a");
      const inputSchema = { n: 1n };
      return Promise.all(
        [
          page.register("a", { inputSchema }),
          page.register("b c", { inputSchema }),
          page.register("d", { inputSchema, description: "" }),
        ].map(page.outcome),
      );
    },
  }),
  required({
    name: "schema-before-signal",
    title: "A schema error wins over an aborted signal.",
    covers: ["R7", "R9"],
    expected: "TypeError",
    inPage: (page) =>
      page.outcome(page.register("a", { inputSchema: { n: 1n }, signal: AbortSignal.abort("stop") })),
  }),
  required({
    name: "signal-before-origins",
    title: "An aborted signal wins over a bad exposedTo entry.",
    covers: ["R9", "R10"],
    expected: "stop",
    inPage: (page) =>
      page.outcome(page.register("a", { exposedTo: ["*"], signal: AbortSignal.abort("stop") })),
  }),
];
