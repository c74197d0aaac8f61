import { after, before, type Edit, type Fault, fault } from "./fault.ts";
import { ALLOWED, IS_EXPOSED, READ_OPTIONS, READS_HEADER } from "./places.ts";

const exposed = (test: string): Edit => [IS_EXPOSED, `return ownerOrigin === callerOrigin || ${test};`];
const requested = (list: string): Edit => [
  "const origins = [ownOrigin, ...fromOrigins];",
  `const origins = ${list};`,
];
const byDefault = (test: string): Edit => [
  "if (!directive) {\nreturn origin === ownerOrigin;",
  `if (!directive) {\nreturn ${test};`,
];
const TRUSTED = "function isPotentiallyTrustworthy({ protocol, hostname }) {";
const hostOf = (url: string): string => `URL.parse(${url})?.hostname`;

export const ORIGIN_FAULTS: Fault[] = [
  fault("R10", "insecure-origin-accepted", after(TRUSTED, "return true;")),
  fault(
    "R10",
    "localhost-prefix-accepted",
    after(TRUSTED, 'if (hostname.startsWith("localhost")) return true;'),
  ),
  fault(
    "R10",
    "only-https-and-localhost",
    after(TRUSTED, 'return protocol === "https:" || hostname === "localhost";'),
  ),
  fault("G1", "loopback-request-refused", after(TRUSTED, 'if (hostname === "[::1]") return false;')),
  fault("R10", "bad-origins-dropped", [
    "parseOrigins(exposedTo)",
    "parseOrigins(exposedTo.filter((url) => URL.canParse(url)))",
  ]),
  fault("R10", "exposure-keeps-path", ["parseOrigins(exposedTo)", "parseOrigins(exposedTo) && exposedTo"]),
  fault("R10", "first-origin-only", ["parseOrigins(exposedTo)", "parseOrigins(exposedTo).slice(0, 1)"]),
  fault("R10", "wildcard-host-matches", [
    "parseOrigins(exposedTo)",
    'parseOrigins(exposedTo.map((url) => url.replace("*.", "")))',
  ]),
  fault("R12", "exposure-read-late", ["exposedTo: exposedOrigins,", "exposedTo: settings.exposedTo ?? [],"]),
  fault("G4", "exposed-to-everyone", exposed("true")),
  fault("G4", "exposed-to-nobody", exposed("false")),
  fault("G4", "any-exposure-is-public", exposed("tool.exposedTo.length > 0")),
  fault(
    "G4",
    "exposure-ignores-port",
    exposed(`tool.exposedTo.some((url) => ${hostOf("url")} === ${hostOf("callerOrigin")})`),
  ),
  fault("G4", "exposure-by-prefix", exposed("tool.exposedTo.some((url) => callerOrigin.startsWith(url))")),
  fault("G4", "exposure-per-document", [
    "if (!isExposedTo(storedTool, ownerOrigin, callerOrigin)) {",
    "if (![...this.#tools.values()].some((one) => isExposedTo(one, ownerOrigin, callerOrigin))) {",
  ]),
  fault("G4", "exposure-inherited-by-name", [
    "exposedTo: exposedOrigins,",
    "exposedTo: ((this.exposures ??= {})[name] ??= exposedOrigins),",
  ]),
  fault("G4", "from-origins-ignored", requested("undefined")),
  fault(
    "G4",
    "from-origins-remembered",
    requested("(this.asked = [ownOrigin, ...fromOrigins, ...(this.asked ?? [])])"),
  ),
  fault("G4", "first-request-only", requested("[ownOrigin, fromOrigins[0]]")),
  fault("G4", "same-origin-needs-request", requested("fromOrigins")),
  fault("P1", "every-frame-allowed", after("function childAllowed(owner, child, origin) {", "return true;")),
  fault(
    "G4",
    "no-access-checks",
    after("function childAllowed(owner, child, origin) {", "return true;"),
    exposed("true"),
    requested("undefined"),
  ),
  fault("P1", "every-frame-denied", after("function childAllowed(owner, child, origin) {", "return false;")),
  fault("P1", "same-host-allowed", byDefault(`${hostOf("origin")} === ${hostOf("ownerOrigin")}`)),
  fault("P1", "allow-matched-as-text", byDefault("origin === ownerOrigin || /tools/.test(frame.allow)")),
  fault(
    "P1",
    "allow-of-any-frame-counts",
    byDefault('origin === ownerOrigin || !!owner.querySelector("[allow=tools]")'),
  ),
  fault(
    "P1",
    "allowlist-ignored",
    before("if (sources.includes(\"'none'\")) {", "if (!sources.includes(\"'none'\")) return true;"),
  ),
  fault(
    "P1",
    "bare-allow-only",
    before("if (sources.includes(\"'none'\")) {", "if (directive.length > 1) return false;"),
  ),
  fault("P1", "only-children-delegated", after(ALLOWED, "if (parent !== top) return false;")),
  fault(
    "P1",
    "ancestors-unchecked",
    ["(await this.#documentAllowed(parentDocument))", "true"],
    [
      "(await this.allowed()) &&\nchildAllowed(this.#document, child, childOrigin)",
      "childAllowed(this.#document, child, childOrigin)",
    ],
    [" && (await this.#sourceAllowed(parent, reply.origin))", ""],
  ),
  fault("P1", "top-page-denied", after(ALLOWED, "if (window === top) return false;")),
  fault(
    "R3",
    "denied-registration-resolves",
    after(READ_OPTIONS, "if (!(await this.#frames?.allowed())) return;"),
  ),
  fault("P2", "policy-not-consulted", after(ALLOWED, "return true;"), [
    "if (!(await this.#sourceAllowed(source, origin))) {",
    "if (false) {",
  ]),
  fault("G3", "denied-same-origin-frame-listed", after(ALLOWED, "if (window.frameElement) return true;")),
  fault(
    "P2",
    "listing-ungated",
    before(
      "const frames = await this.#requireFrames();\nconst requestedOrigins",
      "if (!(await this.#frames.allowed())) return [];",
    ),
  ),
  fault("P1", "sandbox-allowed", after(ALLOWED, 'if (origin === "null") return true;')),
  fault(
    "P1",
    "every-sandbox-denied",
    after(ALLOWED, "if (window.frameElement?.sandbox.length) return false;"),
  ),
  fault(
    "P1",
    "allowed-after-restore",
    after("this.#hidden = false;", "this.restored = true;"),
    after(ALLOWED, "if (this.restored) return true;"),
  ),
  fault(
    "P1",
    "any-header-stops-delegation",
    after("function childAllowed(owner, child, origin) {", `if (${READS_HEADER}) return false;`),
  ),
  fault("P2", "header-hides-context", [
    'if ("modelContext" in document) {',
    `if (window === top && origin !== "null" && ${READS_HEADER}) {`,
  ]),
  fault("G4", "exposed-to-present-frames-only", [
    "exposedTo: exposedOrigins,",
    "exposedTo: top.length ? exposedOrigins : [],",
  ]),
];
