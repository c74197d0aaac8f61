export { type BrowserOptions, openBrowser } from "./browser.ts";
export { createServer } from "./server.ts";
export type { ServiceOptions } from "./service.ts";
export { Tab } from "./tab.ts";
