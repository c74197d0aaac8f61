export { audit } from "./audit.ts";
export { AuditError } from "./errors.ts";
export type { Finding } from "./findings.ts";
export type { AuditOptions } from "./options.ts";
export { errorsOf, type Report, type ToolEntry } from "./report/report.ts";
export { summaryOf } from "./report/summary.ts";
export { writeReport } from "./report/write.ts";
