import { testJourneys } from "@webmcp-reference/site-checks/journeys";
import { sql } from "./desk.ts";

const count = async () => (await sql("select reference from tickets")).length;
const leftBehind = async () => (await sql("select reference from tickets where status <> 'closed'")).length;
const adds = {
  "Send a request, add a reply, then close the ticket": 1,
  "Make a warranty claim in four steps": 1,
};

testJourneys(new URL("../evals.json", import.meta.url), { stored: { count, adds }, leftBehind });
