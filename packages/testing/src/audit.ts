// An entry of its own, which needs no test runner.
export {
  audit,
  AuditError,
  type AuditOptions,
  errorsOf,
  type Finding,
  type Report,
  summaryOf,
  writeReport,
} from "@webmcp-reference/audit";
