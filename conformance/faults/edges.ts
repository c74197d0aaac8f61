// Faults that show only with a certain number of arguments, or when script changes the frames in mid-step.
import { after, before, type Edit, type Fault, fault } from "./fault.ts";
import {
  ABORT,
  FIRE_ACTIVATED,
  INSTALLED,
  INVOKE,
  NEW_CONTEXT,
  READ_OPTIONS,
  READ_TOOL,
  SERIALIZE_INPUT,
} from "./places.ts";

/** The calls to a frame stay pending if it is removed in the task that reaches this place. */
const forgetsCallsAt = (place: string): Edit[] => [
  before(place, "self.midStep = true; queueMicrotask(() => (self.midStep = false));"),
  after("this.#hidden = true;", "if (self.midStep) return void (top.forgotten = true);"),
  before("open.end();", "if (!top.forgotten)"),
];

export const EDGE_FAULTS: Fault[] = [
  ...[1, 2, 3].map((count) =>
    fault(
      "X16",
      `failure-resolves-with-${count}-arguments`,
      after(READ_TOOL, `this.swallows = arguments.length === ${count};`),
      [
        'const rejectCallback = () => rejectExecution("OperationError");',
        'const rejectCallback = () => (this.swallows ? completeExecution(null) : rejectExecution("OperationError"));',
      ],
    ),
  ),
  fault(
    "R1",
    "undefined-option-refused",
    after(READ_OPTIONS, 'if ("signal" in settings && !settings.signal) throw new TypeError();'),
  ),
  fault(
    "A4",
    "own-signal-not-followed",
    after(READ_TOOL, "if (options?.signal?.isOurs) options = {};"),
    before(INVOKE, "callbackController.signal.isOurs = true;"),
  ),
  fault(
    "A3",
    "foreign-call-signal-ignored",
    after(READ_TOOL, "if (!(options?.signal instanceof AbortSignal)) options = {};"),
  ),
  fault("U1", "foreign-registration-signal-ignored", [
    "const registrationSignal = readAbortSignal(settings.signal);",
    "const registrationSignal = settings.signal instanceof AbortSignal ? settings.signal : undefined;",
  ]),
  fault(
    "D1",
    "context-belongs-to-window",
    // The embedder installs it in a frame's initial document too, whose Window the first real one keeps.
    after(
      INSTALLED,
      `const { appendChild } = Node.prototype;
      Node.prototype.appendChild = function (node) {
        appendChild.call(this, node);
        if (node.srcdoc) Object.defineProperty(node.contentWindow.Document.prototype, "modelContext", { value: document.modelContext });
        return node;
      };`,
    ),
  ),
  fault(
    "D1",
    "document-open-clears-tools",
    after(NEW_CONTEXT, "owner.open = () => (this.#tools.clear(), Document.prototype.open.call(owner));"),
  ),
  fault("L1", "removal-in-callback-unnoticed", ...forgetsCallsAt(INVOKE)),
  fault("L1", "removal-in-toolactivated-unnoticed", ...forgetsCallsAt(FIRE_ACTIVATED)),
  fault("A4", "removal-in-abort-handler-disables-parent", [
    ABORT,
    `const above = parent; ${ABORT} if (!activeWindow(this.#document)) above.document.modelContext.getTools = () => Promise.reject(new Error());`,
  ]),
  fault("C2", "notifying-stops-at-removed-frame", [
    "// Frames may navigate or disappear while registration changes are delivered.",
    "return;",
  ]),
  fault("X6", "owner-checked-before-input", before(SERIALIZE_INPUT, "const early = activeSource(target);"), [
    "const targetWindow = activeSource(target);",
    "const targetWindow = early;",
  ]),
  fault("W2", "readiness-reports-to-removed-frame", [
    "reactToPromise(readinessPromise, () => { });",
    "const above = parent; reactToPromise(readinessPromise, () => { }); promise?.then?.(() => activeWindow(ownerDocument) || above.reportError(new TypeError()), () => {});",
  ]),
];
