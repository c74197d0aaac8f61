import { after, before, type Edit, type Fault, fault, without } from "./fault.ts";
import { ABORT, FIRE_CANCEL, REMOVE } from "./places.ts";

const REJECT = "reject(callerSignal.reason);";
const LISTEN = 'callerSignal?.addEventListener("abort", onCallerAbort, { once: true });';
const ALWAYS_CANCEL: Edit = ["if (!callbackPending) {", "if (false) {"];

export const CANCELLATION_FAULTS: Fault[] = [
  fault("A3", "abort-ignored", without(LISTEN)),
  fault("A3", "abort-reason-lost", [REJECT, 'reject(executionError("AbortError"));']),
  fault("A3", "falsy-reason-replaced", [
    REJECT,
    'reject(callerSignal.reason || executionError("AbortError"));',
  ]),
  fault("A3", "default-reason-replaced", [
    REJECT,
    "reject(callerSignal.reason instanceof DOMException ? new Error() : callerSignal.reason);",
  ]),
  fault("A3", "abort-rejects-late", [REJECT, `queueTask(() => { ${REJECT} });`]),
  fault("A3", "abort-event-stoppable", [
    "const callerSignal = readAbortSignal(settings.signal);",
    "const callerSignal = settings.signal;",
  ]),
  fault("A3", "early-abort-wrong-reason", [
    "const frames = await this.#requireFrames();\ncallerSignal?.throwIfAborted();",
    'const frames = await this.#requireFrames(); if (callerSignal?.aborted) throw executionError("AbortError");',
  ]),
  fault("A4", "callback-not-told", without(ABORT)),
  fault("A4", "callback-told-at-once", after(REJECT, ABORT)),
  fault(
    "A4",
    "callback-gets-reason",
    [ABORT, "callbackController.abort(callerSignal.reason);"],
    [
      'port1.postMessage({ kind: "cancel" });',
      'port1.postMessage({ kind: "cancel", reason: String(error) });',
    ],
    before("cancel();\nreturn;", "controller.abort(request.reason);"),
  ),
  fault("A4", "toolcancel-missing", without(FIRE_CANCEL)),
  fault("A4", "toolcancel-before-signal", [`${ABORT}\n${FIRE_CANCEL}`, FIRE_CANCEL + ABORT]),
  fault("A4", "toolcancel-bubbles", [
    FIRE_CANCEL,
    FIRE_CANCEL.replace("toolName", "toolName, bubbles: true"),
  ]),
  fault("A4", "toolcancel-needs-tool", before(FIRE_CANCEL, "if (this.#tools.has(toolId))")),
  fault(
    "A4",
    "toolcancel-once-per-tool",
    before(FIRE_CANCEL, "if (this.cancelled === toolId) return; this.cancelled = toolId;"),
  ),
  fault(
    "A4",
    "cancel-hits-every-call",
    after(LISTEN, "(this.controllers ??= []).push(callbackController);"),
    [ABORT, "for (const one of this.controllers) one.abort();"],
  ),
  fault("A4", "cancel-stops-at-frame", without('port1.postMessage({ kind: "cancel" });')),
  fault("A5", "settled-call-cancelled", ALWAYS_CANCEL, [
    LISTEN,
    LISTEN.replace("onCallerAbort", "() => onCallerAbort()"),
  ]),
  fault(
    "A5",
    "result-beats-abort",
    after("const serializedResult = serializeJSON(value);", "resolve(serializedResult);"),
  ),
  fault("A6", "late-value-serialized", ["serialization.\nif (callerSignal?.aborted) {", "\nif (false) {"]),
  fault(
    "A6",
    "late-failure-reported",
    after("const rejectExecution = (failure) => {", "if (callerSignal?.aborted) reportError(new Error());"),
  ),
  fault("U1", "cancel-unregisters", after(ABORT, REMOVE)),
];
