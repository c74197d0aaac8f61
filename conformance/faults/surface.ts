import { after, type Fault, fault, without } from "./fault.ts";
import { INSTALLED, LIST, NOTIFY_ADDED, SERIALIZE_INPUT } from "./places.ts";

const REACT = "reactToPromise(readinessPromise, () => { });";
const KEEP_PROMISE = after(REACT, "this.ready = readinessPromise;");

export const SURFACE_FAULTS: Fault[] = [
  fault("D1", "never-installed", ['if ("modelContext" in document) {', "if (true) {"]),
  fault("D1", "new-context-each-read", without("contexts.set(this, context);")),
  fault("D1", "context-shared-with-parent", [
    "let context = contexts.get(this);",
    "let context = window.frameElement ? parent.document.modelContext : contexts.get(this);",
  ]),
  fault("D1", "context-shared-with-created-documents", [
    "let context = contexts.get(this);",
    "let context = contexts.get(document);",
  ]),
  fault("D1", "getter-not-enumerable", ["enumerable: true,\nget: getModelContext,", "get: getModelContext,"]),
  fault(
    "D2",
    "installed-when-insecure",
    [" || !globalThis.isSecureContext) {", ") {"],
    ["documentId = crypto.randomUUID();", "documentId = String(Math.random());"],
  ),
  fault(
    "I1",
    "not-an-event-target",
    after(INSTALLED, "Object.defineProperty(EventTarget, Symbol.hasInstance, { value: () => false });"),
  ),
  fault("I1", "options-required", ["async getTools(options = {}) {", "async getTools(options) {"]),
  fault("I1", "methods-ignore-receiver", [
    "async getTools(options = {}) {",
    "async getTools(options = {}) { if (!(#tools in this)) return [];",
  ]),
  fault("I1", "handlers-crossed", [
    'this.#setEventHandler("ontoolcancel", handler);',
    'this.#setEventHandler("ontoolactivated", handler);',
  ]),
  fault(
    "I1",
    "handlers-pile-up",
    after(
      'const type = name.slice("on".length);',
      "if (handler) return this.addEventListener(type, handler);",
    ),
  ),
  fault("I1", "wait-not-enumerable", without("waitForToolsUntil: { enumerable: true },")),
  fault("I2", "tool-has-no-tag", without('[Symbol.toStringTag]: { value: "Tool", configurable: true },')),
  fault("I2", "tool-title-not-enumerable", without("title: { enumerable: true },")),
  ...(
    [
      ["I3", "activated", "ToolActivatedEvent"],
      ["I4", "cancel", "ToolCancelEvent"],
    ] as const
  ).flatMap(([statement, kind, name]) => [
    fault(
      statement,
      `${kind}-event-has-no-tag`,
      after(INSTALLED, `delete globalThis.${name}.prototype[Symbol.toStringTag];`),
    ),
    fault(
      statement,
      `${kind}-event-name-not-enumerable`,
      after(
        INSTALLED,
        `Object.defineProperty(globalThis.${name}.prototype, "toolName", { enumerable: false });`,
      ),
    ),
  ]),
  fault("I2", "tool-reveals-id", ["get name() {", "get id() { return this.#state.id; } get name() {"]),
  fault("I3", "event-name-defaults-to-null", [
    'if (eventInitDict == null) {\nreturn "";',
    "if (!eventInitDict?.toolName) {\nreturn null;",
  ]),
  fault("I4", "cancel-event-not-global", ["ToolActivatedEvent,\nToolCancelEvent,\n", "ToolActivatedEvent,"]),
  fault("W1", "wait-returns-promise", after(REACT, "return readinessPromise;")),
  fault("W1", "wait-argument-optional", ["if (arguments.length < 1) {", "if (false) {"]),
  fault("W1", "wait-ignores-policy", [
    "if (readAncestorToolsPolicy(ownerDocument) === false) {",
    "if (false) {",
  ]),
  fault("W1", "wait-refuses-unknown-policy", [
    "readAncestorToolsPolicy(ownerDocument) === false",
    "!readAncestorToolsPolicy(ownerDocument)",
  ]),
  fault("W1", "wait-ignores-activity", [
    "toPromise(promise);\nrequireActiveWindow(ownerDocument);",
    "toPromise(promise);",
  ]),
  fault("W2", "wait-leaves-rejection-unhandled", without(REACT)),
  fault("W3", "wait-delays-listing", KEEP_PROMISE, after(LIST, "await this.ready;")),
  fault("W3", "wait-delays-calls", KEEP_PROMISE, after(SERIALIZE_INPUT, "await this.ready;")),
  fault("W3", "wait-delays-toolchange", KEEP_PROMISE, [
    NOTIFY_ADDED,
    `Promise.resolve(this.ready).then(() => { ${NOTIFY_ADDED} });`,
  ]),
  fault("W3", "ready-fires-toolchange", [
    REACT,
    "reactToPromise(readinessPromise, () => this.#queueToolChange());",
  ]),
];
