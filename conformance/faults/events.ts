import { after, before, type Fault, fault, without } from "./fault.ts";
import {
  AUDIENCE,
  DISPATCH,
  FIRE_ACTIVATED,
  FIRE_CHANGE,
  INVOKE,
  LIST,
  NOTIFY_ADDED,
  NOTIFY_REMOVED,
  READ_OPTIONS,
  READ_TOOL,
  SERIALIZE_RESULT,
  STORE,
} from "./places.ts";

const EACH_PEER = "for (const peer of this.#participants()) {";

export const EVENT_FAULTS: Fault[] = [
  fault("C1", "toolchange-missing", without(FIRE_CHANGE)),
  fault("C1", "toolchange-is-custom-event", [FIRE_CHANGE, FIRE_CHANGE.replace('Event("', 'CustomEvent("')]),
  fault("C1", "toolchange-in-microtask", [
    `queueTask(() => {\n${FIRE_CHANGE}`,
    `queueMicrotask(() => {\n${FIRE_CHANGE}`,
  ]),
  fault("C1", "toolchange-before-change", without(STORE), [
    NOTIFY_ADDED,
    `frames.notify(exposedOrigins).then(() => setTimeout(() => { ${STORE} resolve(); }), reject);`,
  ]),
  fault(
    "C1",
    "locked-during-toolchange",
    [FIRE_CHANGE, `this.locked = true; ${FIRE_CHANGE} this.locked = false;`],
    after(READ_OPTIONS, 'if (this.locked) throw executionError("InvalidStateError");'),
  ),
  fault("C1", "toolchange-at-window-too", after(FIRE_CHANGE, FIRE_CHANGE.replace("this.", "window."))),
  fault("C2", "toolchange-to-every-origin", [AUDIENCE, "const origins = undefined;"]),
  fault("C2", "toolchange-to-own-origin-only", [AUDIENCE, "const origins = [this.#window.origin];"]),
  fault("C2", "exposed-tool-skips-own-origin", [
    AUDIENCE,
    "const origins = exposedTo.length ? exposedTo : [this.#window.origin];",
  ]),
  fault("C2", "toolchange-to-own-document-only", [EACH_PEER, "for (const peer of [this.#window]) {"]),
  fault(
    "C2",
    "toolchange-only-after-use",
    before(LIST, "this.used = true;"),
    after(STORE, "this.used = true;"),
    before(FIRE_CHANGE, "if (this.used)"),
  ),
  fault(
    "C2",
    "toolchange-to-opener",
    after(FIRE_CHANGE, FIRE_CHANGE.replace("this.", "opener?.document.modelContext.")),
  ),
  fault(
    "C2",
    "toolchange-to-denied-frame",
    before(
      "if (!(await this.allowed())) {",
      'if (request.kind === "changed") return this.#handlers.changed();',
    ),
  ),
  fault(
    "C3",
    "toolchange-coalesced",
    after("#queueToolChange() {", "if (this.queued) return; this.queued = true;"),
    before(FIRE_CHANGE, "this.queued = false;"),
  ),
  fault(
    "C3",
    "toolchange-on-refusal",
    after(READ_OPTIONS, "if (name.includes(' ')) this.#queueToolChange();"),
  ),
  fault("C3", "toolchange-on-call", after(READ_TOOL, "this.#queueToolChange();")),
  fault(
    "C3",
    "toolchange-per-listed-origin",
    before(NOTIFY_ADDED, "if (exposedOrigins.length > 1) frames.notify(exposedOrigins);"),
  ),
  fault("C4", "toolchange-in-reverse", [EACH_PEER, "for (const peer of this.#participants().reverse()) {"]),
  fault(
    "C4",
    "toolchange-breadth-first",
    ["const frame = pending.pop();", "const frame = pending.shift();"],
    ["children.reverse()", "children"],
  ),
  fault(
    "C5",
    "toolchange-on-new-frame",
    after("const isNew = !this.#knownPeers.has(source);", "this.#handlers.changed();"),
  ),
  fault("U4", "removal-silent", without(NOTIFY_REMOVED)),
  fault("U4", "removal-skips-exposed", [NOTIFY_REMOVED, "void frames.notify([]);"]),
  fault("U4", "removal-tells-everyone", [
    NOTIFY_REMOVED,
    "void frames.notify(Array.from(location.ancestorOrigins));",
  ]),
  // The listener is added from the parent's realm, because those of a removed frame are never called.
  fault(
    "U4",
    "inactive-owner-notifies",
    after(
      STORE,
      `if (frameElement) parent.Function("signal", "frame", "signal?.addEventListener('abort', () => frame.isConnected || document.modelContext.dispatchEvent(new Event('toolchange')))")(settings.signal, frameElement);`,
    ),
  ),
  fault("A1", "toolactivated-missing", without(FIRE_ACTIVATED)),
  fault("A1", "toolactivated-before-callback", without(FIRE_ACTIVATED), before(INVOKE, FIRE_ACTIVATED)),
  fault(
    "A1",
    "toolactivated-after-result",
    without(FIRE_ACTIVATED),
    before(SERIALIZE_RESULT, FIRE_ACTIVATED),
  ),
  fault("A1", "toolactivated-cancelable", [
    FIRE_ACTIVATED,
    FIRE_ACTIVATED.replace("toolName", "toolName, cancelable: true"),
  ]),
  fault(
    "A1",
    "toolactivated-at-caller-too",
    after(
      READ_TOOL,
      `if (tool.source !== window) ${FIRE_ACTIVATED.replace("toolName", "toolName: tool.name")}`,
    ),
  ),
  fault("A1", "listener-error-fails-call", before(DISPATCH, 'addEventListener("error", rejectCallback);')),
  fault(
    "A2",
    "toolactivated-on-refusal",
    after("const rejectExecution = (failure) => {", `if (failure !== "OperationError") ${FIRE_ACTIVATED}`),
  ),
];
