// Checks what `npm start` and the tools need, and changes nothing.
import { setTimeout as sleep } from "node:timers/promises";
import { thisSystem } from "../packages/fetch-program/src/system.mjs";
import { modelOrigins } from "../packages/site-kit/src/model-origins.ts";
import { checkBrowser } from "./doctor/browser.ts";
import { checkDisk, needsOf } from "./doctor/disk.ts";
import { fine, format, stop, verdict, warning, type Finding } from "./doctor/finding.ts";
import { checkGivenDatabase } from "./doctor/given-database.ts";
import { checkNode } from "./doctor/node.ts";
import { checkOwnDatabase } from "./doctor/own-database.ts";
import { checkPorts } from "./doctor/ports.ts";
import { asksForHelp, readOptions } from "./launcher/options.ts";
import { planPostgres, type PostgresPlan } from "./launcher/postgres-plan.ts";
import type { Service } from "./sites/service.ts";

const USAGE = `Usage: npm run doctor -- [SITE...]

Checks Node, ports, disk, database, browser and WebMCP support, for those sites or for all.
It changes nothing, and exits with 1 only if it finds something that would stop npm start.`;

const PATIENCE_SECONDS = 30;
const system = thisSystem();

type Check = () => Finding | Finding[] | Promise<Finding | Finding[]>;

/** A check that throws or hangs becomes a finding, so that the others are still shown. */
async function attempt(subject: string, check: Check, failure = stop): Promise<Finding[]> {
  const tooLate = sleep(PATIENCE_SECONDS * 1000, failure(subject, `No answer within ${PATIENCE_SECONDS} s.`));
  try {
    return [await Promise.race([check(), tooLate])].flat();
  } catch (error) {
    return [failure(subject, (error as Error).message)];
  }
}

function checkDatabase(plan: PostgresPlan | undefined, stored: Service[]): Finding | Promise<Finding> {
  if (!plan) return fine("Database", "These sites need none.");
  if (plan.source === "given") return checkGivenDatabase(plan.url, stored);
  const extensions = stored.flatMap(({ database }) => database?.extensions ?? []);
  return checkOwnDatabase(plan, extensions, system);
}

async function checkStart(args: string[]): Promise<Finding[]> {
  const { services } = await readOptions(args);
  const stored = services.filter(({ database }) => database);
  const plan = stored.length > 0 ? planPostgres() : undefined;
  const findings = await Promise.all([
    attempt("Ports", () => checkPorts(services, system.platform)),
    attempt("Disk", () => checkDisk(needsOf(services, plan))),
    attempt("Database", () => checkDatabase(plan, stored)),
    attempt("Settings", () => (modelOrigins(), [])),
  ]);
  return findings.flat();
}

const args = process.argv.slice(2);
if (asksForHelp(args)) {
  console.log(USAGE);
  process.exit(0);
}

const findings = [checkNode(process.env.WEBMCP_USER_NODE || process.version, process.version, system)];
findings.push(...(await checkStart(args).catch((error: Error) => [stop("Settings", error.message)])));
console.log(findings.map(format).join("\n"));

const ofBrowser = await attempt("Browser", () => checkBrowser(system.platform), warning);
findings.push(...ofBrowser);
// A check that hung may still hold a socket, so the process is ended once this is written.
process.stdout.write(`${ofBrowser.map(format).join("\n")}\n\n${verdict(findings)}\n`, () =>
  process.exit(findings.some(({ level }) => level === "stop") ? 1 : 0),
);
