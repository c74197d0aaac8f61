// What Web IDL makes of the draft's interfaces. Each rule lists the members that are wrong.
import { required } from "../../harness/rule.ts";

const INTERFACES = [
  {
    rule: "model-context",
    covers: "I1",
    needs: "/surface/model-context-interface",
    idl: {
      name: "ModelContext",
      parent: "EventTarget",
      length: 0,
      readOnly: [],
      writable: ["ontoolchange", "ontoolactivated", "ontoolcancel"],
    },
  },
  {
    rule: "tool",
    covers: "I2",
    needs: "/surface/tool-interface",
    idl: {
      name: "Tool",
      parent: "Object",
      length: 0,
      readOnly: [
        "name",
        "title",
        "description",
        "inputSchema",
        "outputSchema",
        "source",
        "origin",
        "annotations",
      ],
      writable: [],
    },
  },
  {
    rule: "activated-event",
    covers: "I3",
    needs: "/surface/activated-event-constructor",
    idl: { name: "ToolActivatedEvent", parent: "Event", length: 1, readOnly: ["toolName"], writable: [] },
  },
  {
    rule: "cancel-event",
    covers: "I4",
    needs: "/surface/cancel-event-constructor",
    idl: { name: "ToolCancelEvent", parent: "Event", length: 1, readOnly: ["toolName"], writable: [] },
  },
] as const;

const OPERATIONS = [
  ["register-tool", "registerTool", 1, "rejects", []],
  ["get-tools", "getTools", 0, "rejects", []],
  ["execute-tool", "executeTool", 1, "rejects", ["/surface/execute-tool-present"]],
  ["wait", "waitForToolsUntil", 1, "throws", ["/surface/wait-present"]],
] as const;

export default [
  ...INTERFACES.flatMap(({ rule, covers, needs, idl }) => [
    required({
      name: `idl-${rule}-object`,
      title: `The ${idl.name} interface object has the name, length, prototypes and tag that Web IDL gives it.`,
      covers: [covers],
      needs: [needs],
      gives: "what is wrong with the interface object",
      expected: [],
      run: ({ top }) =>
        top.run(async (page, { name, parent, length }) => {
          const { value: Interface, ...property } = Object.getOwnPropertyDescriptor(window, name) ?? {};
          const Parent = Reflect.get(window, parent);
          const holds = {
            property: property.writable && !property.enumerable && property.configurable,
            name: Interface.name === name,
            length: Interface.length === length,
            inherits: Object.getPrototypeOf(Interface) === (Parent === Object ? Function.prototype : Parent),
            prototype: Object.getPrototypeOf(Interface.prototype) === Parent.prototype,
            constructor: Interface.prototype.constructor === Interface,
            tag: Interface.prototype[Symbol.toStringTag] === name,
            "call without new": (await page.outcome(() => Interface("x"))) === "TypeError",
            "new without arguments": (await page.outcome(() => new Interface())) === "TypeError",
          };
          return Object.entries(holds).flatMap(([check, held]) => (held ? [] : check));
        }, idl),
    }),
    required({
      name: `idl-${rule}-attributes`,
      title: `Each attribute of ${idl.name} is an enumerable accessor of its prototype that checks its receiver.`,
      covers: [covers],
      needs: [needs],
      gives: "the attributes that are wrong",
      expected: [],
      run: ({ top }) =>
        top.run(async (page, { name, readOnly, writable }) => {
          const wrong: string[] = [];
          for (const member of [...readOnly, ...writable]) {
            const property = Object.getOwnPropertyDescriptor(Reflect.get(window, name).prototype, member);
            const isRight =
              property?.enumerable &&
              property.configurable &&
              property.get?.name === `get ${member}` &&
              (property.set !== undefined) === writable.some((one) => one === member) &&
              (await page.outcome(() => property.get?.call({}))) === "TypeError";
            if (!isRight) wrong.push(member);
          }
          return wrong;
        }, idl),
    }),
  ]),
  ...OPERATIONS.map(([rule, name, length, failure, needs]) =>
    required({
      name: `idl-${rule}-operation`,
      title: `${name}() is an enumerable method of the prototype, and ${failure} with TypeError on another receiver.`,
      covers: ["I1"],
      needs: ["/surface/model-context-interface", ...needs],
      expected: {
        name,
        length,
        writable: true,
        enumerable: true,
        configurable: true,
        [failure]: "TypeError",
      },
      run: ({ top }) =>
        top.run(async (page, name) => {
          const { value: method, ...property } =
            Object.getOwnPropertyDescriptor(Reflect.get(window, "ModelContext").prototype, name) ?? {};
          const shape = { name: method.name, length: method.length, ...property };
          try {
            return {
              ...shape,
              rejects: await page.outcome(Promise.resolve(method.call({}, page.define("a")))),
            };
          } catch (error) {
            return { ...shape, throws: Object(error).name };
          }
        }, name),
    }),
  ),
];
