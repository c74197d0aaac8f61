// Faults in what the polyfill itself gets wrong or lacks. Each comes with the edits that make it conform.
import type { StatementId } from "../harness/statements.ts";
import { after, before, type Edit, type Fault } from "./fault.ts";
import { ALLOWED, INVOKE, LIST, NEW_CONTEXT, READS_HEADER, STORE } from "./places.ts";

/** The polyfill as it ships is the faulty runtime. */
const shipped = (breaks: StatementId, name: string, ...mends: Edit[]): Fault => ({
  name,
  breaks,
  mends,
  edits: [],
});

/** Each part is an expression. `list` is the header's allowlist for tools, and `origin` the one that asks. */
const SOUND_HEADER = {
  list: String.raw`/(?:^|,) *tools=(\*|\([^)]*\))/.exec(header)?.[1]`,
  admits: `list === "*" || list.includes('"' + origin + '"') || (list.includes("self") && origin === self.origin)`,
  bindsDocument: "true",
  bindsFrame: "true",
};

function headerPolicy({ list, admits, bindsDocument, bindsFrame }: typeof SOUND_HEADER): Edit[] {
  return [
    after(
      NEW_CONTEXT,
      `const header = /^http/.test(location.href) && self.origin !== "null" ? ${READS_HEADER} : "";
      const list = ${list};
      self.headerAdmits = (origin) => !list || ${admits};`,
    ),
    after(ALLOWED, `if (${bindsDocument} && !headerAdmits(self.origin)) return false;`),
    after(
      "function childAllowed(owner, child, origin) {",
      `if (${bindsFrame} && !owner.defaultView.headerAdmits(origin)) return false;`,
    ),
  ];
}

const headerFault = (name: string, wrong: Partial<typeof SOUND_HEADER>): Fault => ({
  name,
  breaks: "P2",
  mends: headerPolicy(SOUND_HEADER),
  edits: headerPolicy({ ...SOUND_HEADER, ...wrong }),
});

const SANDBOX_ALLOWED = after(ALLOWED, 'if (origin === "null") return true;');

export const MENDED_FAULTS: Fault[] = [
  headerFault("header-read-only-when-first", { list: String.raw`/^tools=(\*|\([^)]*\))/.exec(header)?.[1]` }),
  headerFault("any-allowlist-admits-all", { admits: 'list !== "()"' }),
  headerFault("header-not-inherited", { bindsFrame: "false" }),
  headerFault("frame-header-ignored", { bindsDocument: "window === top" }),
  {
    name: "sandboxed-tool-leaks",
    breaks: "G4",
    mends: [SANDBOX_ALLOWED],
    edits: [
      SANDBOX_ALLOWED,
      after(STORE, 'if (origin === "null") parent.postMessage({ leaked: storedTool.metadata }, "*");'),
      after(
        NEW_CONTEXT,
        'addEventListener("message", ({ data, source }) => data?.leaked && (this.leaked = { ...data.leaked, source }));',
      ),
      after(LIST, "if (this.leaked) snapshots.push(this.leaked);"),
    ],
  },
  shipped(
    "R8",
    "activity-not-checked-again",
    before("const exposedOrigins = parseOrigins(exposedTo);", "requireActiveWindow(ownerDocument);"),
  ),
  shipped(
    "G8",
    "source-outlives-cross-origin-document",
    [
      'frame.postMessage(`${protocol}:announce`, "*");',
      'frame.postMessage(`${protocol}:announce:${this.documentId}`, "*");',
    ],
    before(
      "const isNew = !this.#knownPeers.has(source);",
      "if (message.id) (self.documentIds ??= new Map()).set(source, message.id);",
    ),
    before(
      "if (!state.sourceDocument) {",
      "if ((self.documentIds?.get(view) ?? state.documentId) !== state.documentId) return undefined;",
    ),
  ),
  shipped(
    "W1",
    "wait-cannot-ask-another-origin",
    // The embedder puts its answer in the frame's name, which the frame can read at once.
    after(
      NEW_CONTEXT,
      `const { set, get } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "src");
      Object.defineProperty(HTMLIFrameElement.prototype, "src", { get, set(url) {
        if (!this.allow && new URL(url).origin !== origin) this.name = "denied";
        set.call(this, url);
      } });`,
    ),
    [
      "readAncestorToolsPolicy(ownerDocument) === false",
      'self.name === "denied" || readAncestorToolsPolicy(ownerDocument) === false',
    ],
  ),
  shipped(
    "L6",
    "own-call-survives-bfcache",
    before(INVOKE, 'addEventListener("pagehide", () => (resolve = reject = () => {}));'),
  ),
  shipped(
    "D1",
    "replaced-document-still-answers",
    before("const message = readWindowMessage(event.data);", "if (!activeWindow(this.#document)) return;"),
  ),
];
