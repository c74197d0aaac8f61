// The audit injects this as `#default-polyfill`, and the tarball holds the audit.
import "@webmcp-reference/forms-polyfill/auto";
