// Import this before anything offers a tool. A browser that has the API downloads nothing.
import { polyfillWhenMissing } from "@webmcp-reference/webmcp/dialect";

polyfillWhenMissing(() => import("@w3c/webmcp-polyfill/auto"));
