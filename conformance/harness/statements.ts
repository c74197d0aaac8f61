const DRAFT = "https://webmachinelearning.github.io/webmcp/";
export const DRAFT_DATE = "24 November 2026";

const REGISTER = "dom-modelcontext-registertool";
const UNREGISTER = "model-context-unregister-a-tool";
const NOTIFY = "notify-documents-of-a-tool-change";
const LIST = "dom-modelcontext-gettools";
const EXECUTE = "dom-modelcontext-executetool";
const INVOKE = "invoke-the-execute-callback";
const CANCEL = "cancel-a-pending-tool-execution";
const UNLOAD = "target-destroyed-cleanup";
const WAIT = "dom-modelcontext-waitfortoolsuntil";

/** What the draft says, in our words: id, anchor, statement and, where it is an algorithm, the steps. */
export const STATEMENTS = {
  I1: ["modelcontext", "ModelContext is an EventTarget with four methods and three event handlers."],
  I2: ["tool", "Tool is an interface with eight read-only attributes."],
  I3: ["toolactivatedevent", "ToolActivatedEvent is a constructible event with a toolName."],
  I4: ["toolcancelevent", "ToolCancelEvent is a constructible event with a toolName."],
  D1: ["document-associated-modelcontext", "Every Document has one ModelContext of its own."],
  D2: ["dom-document-modelcontext", "Only secure contexts have the API."],
  R1: ["dictdef-modelcontexttool", "Web IDL converts the arguments; a failure rejects with TypeError."],
  R2: [REGISTER, "An inactive document cannot register: InvalidStateError.", "3"],
  R3: [REGISTER, "A document denied by policy cannot register: NotAllowedError.", "4"],
  R4: [REGISTER, "A name is unique within its document: InvalidStateError.", "8"],
  R5: [REGISTER, "A name is 1 to 128 ASCII letters, digits, `_`, `-` or `.`: InvalidStateError.", "9"],
  R6: [REGISTER, "A description is not empty: InvalidStateError.", "10"],
  R7: ["serialize-a-tool-schema", "Schemas are serialized to JSON, input first, and never validated.", "2"],
  R8: [REGISTER, "Activity and uniqueness are checked again after serialization.", "13 and 14"],
  R9: [REGISTER, "An aborted signal rejects the registration with its reason.", "15"],
  R10: [REGISTER, "exposedTo keeps the origins of trustworthy URLs; anything else is a SecurityError.", "17"],
  R11: [REGISTER, "The tool is stored, under a new id, before registerTool returns.", "19 and 22"],
  R12: [REGISTER, "The stored definition is a snapshot.", "11, 12 and 21"],
  R13: [REGISTER, "Annotations are null, or four booleans that default to false.", "21"],
  R14: [REGISTER, "The promise resolves with undefined, after toolchange.", "23"],
  R15: [REGISTER, "An abort before resolution removes the tool and rejects with the reason.", "20.3"],
  U1: [UNREGISTER, "The registration's signal removes its tool, and nothing else does.", "3 and 5"],
  U2: [UNREGISTER, "Removal is synchronous.", "5"],
  U3: [UNREGISTER, "Removal does not disturb a call that has started.", "5"],
  U4: [UNREGISTER, "Removal notifies the tool's audience, unless the owner is inactive.", "7 and 8"],
  C1: [NOTIFY, "toolchange is a plain Event, fired in a later task.", "3.3"],
  C2: [NOTIFY, "It reaches the tab's allowed documents that the tool is exposed to.", "2 and 3"],
  C3: [NOTIFY, "Each change fires one event.", "3.3"],
  C4: [NOTIFY, "Documents hear it in tree order, before the registration resolves.", "2 and 3"],
  C5: [NOTIFY, "No step fires it when a frame is removed or navigates."],
  G1: [LIST, "getTools checks activity, then policy, then fromOrigins.", "3, 4 and 6"],
  G2: [LIST, "It covers the tab's whole frame tree and no other tab.", "9.2"],
  G3: [LIST, "It skips documents denied by policy.", "9.3.2"],
  G4: [LIST, "A cross-origin tool is listed only if it is both requested and exposed.", "9.3.5 to 9.3.8"],
  G5: [LIST, "Tools are sorted by name in code-unit order, and equal names all appear.", "9.4.3"],
  G6: [LIST, "Each call makes new Tool objects.", "9.4.2.1"],
  G7: [
    LIST,
    "A Tool carries parsed copies; an absent title is empty and other absent members are null.",
    "9.4.2.1",
  ],
  G8: [
    "dom-tool-source",
    "source is the owner's window while it is active, and origin is the owner's.",
    "2 and 3",
  ],
  X1: [EXECUTE, "executeTool takes a real Tool and an object: TypeError."],
  X2: [EXECUTE, "It checks the caller's activity, then its policy.", "2 and 3"],
  X3: [EXECUTE, "A tool of an opaque origin cannot run: NotSupportedError.", "5"],
  X4: [EXECUTE, "Omitted input is an empty object.", "6"],
  X5: [EXECUTE, "Input is serialized during the call, and a failure is the rejection.", "8"],
  X6: [EXECUTE, "A tool of an inactive document cannot run: InvalidStateError.", "11"],
  X7: [EXECUTE, "An aborted signal rejects the call with its reason, and nothing runs.", "14.2"],
  X8: [EXECUTE, "A tool of another tab cannot run: InvalidStateError.", "15.1"],
  X9: [
    EXECUTE,
    "A tool that is gone or not exposed to the caller cannot run: NotFoundError.",
    "15.6 and 15.10",
  ],
  X10: [
    "tool-execute-steps",
    "A handle names one registration, checked again just before the callback.",
    "3",
  ],
  X11: [
    INVOKE,
    "The callback runs in a later task in its owner, with copied input and a new signal.",
    "2, 4 and 8",
  ],
  X12: [INVOKE, "Input that parses to a non-object is a DataError.", "3"],
  X13: [INVOKE, "No step validates input or output against the schemas.", "2 to 9"],
  X14: [INVOKE, "The result is the JSON text of the callback's value.", "9"],
  X15: [INVOKE, "A value without JSON text is an OperationError.", "9"],
  X16: [INVOKE, "A failing callback is an OperationError that reveals nothing.", "9"],
  X17: [EXECUTE, "No step queues calls behind each other or times them out.", "15.14"],
  A1: [INVOKE, "toolactivated fires at the owner after the callback's synchronous part.", "10"],
  A2: [INVOKE, "It does not fire for a call that never reaches the callback.", "2 and 3"],
  A3: [EXECUTE, "Aborting a call rejects it at once with the reason.", "14.4.1"],
  A4: [
    CANCEL,
    "Later the callback's signal aborts with AbortError, and then toolcancel fires at the owner.",
    "6.5 and 6.6",
  ],
  A5: [
    CANCEL,
    "A callback that has settled is not cancelled, though its caller may still be rejected.",
    "2 and 6.2",
  ],
  A6: [INVOKE, "A value produced after cancellation is not serialized.", "9"],
  L1: [
    UNLOAD,
    "If the owner unloads during another document's call, the call rejects with AbortError.",
    "2.3.2",
  ],
  L2: [
    "caller-destroyed-cleanup",
    "If the caller unloads, its call to another document is cancelled.",
    "2.3.3",
  ],
  L3: [UNLOAD, "If a document unloads during a call to itself, the call is dropped in silence.", "2.3.4"],
  L4: [
    UNREGISTER,
    "Only its signal removes a tool, and the unloading steps end calls alone, so tools survive BFCache.",
    "3",
  ],
  L5: [LIST, "Only active documents are listed or notified.", "9.2 and 9.3.1"],
  L6: [
    UNLOAD,
    "HTML runs these steps on entering BFCache too (unload a document, step 18), so a pending call ends.",
    "2.3",
  ],
  W1: [WAIT, "waitForToolsUntil takes a promise, and throws when inactive or denied.", "2 and 3"],
  W2: [WAIT, "It waits for every promise to settle either way, or for a time-out.", "7 to 9"],
  W3: [WAIT, "Readiness does not delay getTools or toolchange.", "5 and 6"],
  P1: ["permissions-policy", "The feature `tools` has the default allowlist 'self'."],
  P2: ["permissions-policy", "It gates all four methods, listing and notification."],
} as const;

export type StatementId = keyof typeof STATEMENTS;

/** Parts of statements that no rule can grade, and why. */
export const UNTESTABLE: Partial<Record<StatementId, string>> = {
  L6: "The steps for the owner and for the caller run in parallel, so a call may reject or never settle.",
  W2: "Readiness itself is visible only to the browser's own agent.",
  G3: "A denied document cannot register, so the step that skips it is seen only together with R3.",
  X17: "No rule can wait forever: the longest call takes two seconds.",
};

export function citationOf(id: StatementId): string {
  return `${DRAFT}#${STATEMENTS[id][0]}`;
}

/** Such as "step 8" or "steps 13 and 14". Empty for a statement that no numbered step makes. */
export function stepsOf(id: StatementId): string {
  const [, , steps]: readonly [string, string, string?] = STATEMENTS[id];
  return steps ? `${steps.includes(" ") ? "steps" : "step"} ${steps}` : "";
}

/** A rule's link, with the steps if it leads to the draft. */
export function referenceOf({
  citation = "",
  covers: [id],
}: {
  citation?: string;
  covers: StatementId[];
}): string {
  return id && citation === citationOf(id) && stepsOf(id) ? `${citation} (${stepsOf(id)})` : citation;
}

/** Such as "A name is unique within its document: InvalidStateError. (#dom-modelcontext-registertool, step 8)". */
export function statementLine(id: StatementId): string {
  const [anchor, statement] = STATEMENTS[id];
  return `${statement} (${[`#${anchor}`, stepsOf(id)].filter(Boolean).join(", ")})`;
}
