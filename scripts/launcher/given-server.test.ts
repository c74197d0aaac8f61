import pg from "pg";
import { expect, test } from "vitest";
import { checkGivenServer, tlsAttempts } from "./given-server.ts";

const SERVER = "postgres://ada:hunter2@db.example/postgres";
/** How node-postgres will connect for each attempt. Nothing connects here. */
const ways = (search, env = {}) =>
  tlsAttempts(SERVER + search, env).map((url) => {
    const { ssl } = new pg.Client(url);
    return ssl ? (ssl.rejectUnauthorized === false ? "encrypted" : "verified") : "plain";
  });

test.each([
  ["", {}, ["encrypted", "plain"]],
  ["?sslmode=prefer", {}, ["encrypted", "plain"]],
  ["?sslmode=allow", {}, ["plain", "encrypted"]],
  ["?sslmode=disable", { PGSSLMODE: "require" }, ["plain"]],
  ["?sslmode=require", {}, ["verified"]],
  ["?sslmode=verify-full", {}, ["verified"]],
  ["", { PGSSLMODE: "verify-full" }, ["verified"]],
  ["?sslrootcert=system", {}, ["verified"]],
  ["?ssl=true", {}, ["verified"]],
  ["?sslmode=no-verify", {}, ["encrypted"]],
])("%j with %j connects as %j", (search, env, expected) => {
  expect(ways(search, env)).toEqual(expected);
});

test("a mode that is mistyped, or too weak for the system's certificates, is refused", () => {
  expect(() => ways("?sslmode=verifyfull")).toThrow("must be one of disable, allow");
  expect(() => ways("?sslmode=prefer&sslrootcert=system")).toThrow("must be verify-full");
});

test.each(["hunter#2", "8642/hunter", "8642?hunter", "a@hunter#2"])(
  "the password %s is explained and not shown",
  async (password) => {
    const { message } = await checkGivenServer(`postgres://ada:${password}@db.example/x`).catch(
      (error) => error,
    );
    expect(message).toContain("%23");
    expect(message).not.toMatch(/hunter|8642/);
  },
);
