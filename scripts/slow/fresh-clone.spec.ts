// Clones the last commit as a workshop's attendees would, starts it with `npm start` and buys a helmet.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { SiteAgent, siteUrl, test } from "@webmcp-reference/site-checks";
import { dialogButton, expect } from "@webmcp-reference/testing";
import { DELIVERY } from "../../apps/shop/e2e/main-journey.ts";
import { ledger, ledgerOf, sql, storedOrder } from "../../apps/shop/e2e/medusa.ts";
import { pinsFor } from "../../packages/fetch-program/src/pins.mjs";
import { thisSystem } from "../../packages/fetch-program/src/system.mjs";
import { unprivilegedUser } from "../launcher/postgres-plan.ts";
import { ROOT } from "../launcher/settings.ts";
import { npmStart, userEnvironment } from "./new-user.ts";

const HELMET = "metro-commuter-helmet-blue";
/** Set only when the tests run as root. */
const nobody = unprivilegedUser();
const suiteData = process.env.WEBMCP_DATA_DIR;

let home;
test.beforeEach(() => chmodSync((home = mkdtempSync(join(tmpdir(), "webmcp-attendee-"))), 0o755));
test.afterEach(() => {
  process.env.WEBMCP_DATA_DIR = suiteData;
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

function clone(folder, ...options) {
  const cwd = join(home, folder);
  execFileSync("git", ["clone", "--quiet", "--no-hardlinks", ...options, ROOT, cwd]);
  // The checks of the database read this.
  process.env.WEBMCP_DATA_DIR = join(cwd, ".data/demo");
  return cwd;
}

/** What makes `npm start` run as someone who is not root and has neither PostgreSQL nor micromamba. */
function ordinaryUser() {
  const env = userEnvironment();
  const wrapper = [];
  if (nobody && spawnSync("unshare", ["--mount", "true"]).status === 0) {
    // The mounts hide them from this start alone.
    const installed = env.PATH.split(delimiter).flatMap((path) => [`${path}/initdb`, `${path}/micromamba`]);
    const hide = `for path in "$@"; do shift; [ "$path" = -- ] && break
      if [ -d "$path" ]; then mount -t tmpfs none "$path"; else mount --bind /dev/null "$path"; fi
    done; exec "$@"`;
    const paths = [...installed, "/usr/lib/postgresql"].filter((path) => existsSync(path));
    wrapper.push("unshare", "--mount", "sh", "-ec", hide, "sh", ...paths, "--");
  } else {
    console.log("Nothing can be hidden here, so WEBMCP_POSTGRES passes over any installed PostgreSQL.");
    env.WEBMCP_POSTGRES = "conda-forge";
  }
  if (nobody) {
    execFileSync("chown", ["-R", `${nobody.uid}:${nobody.gid}`, home]);
    wrapper.push("setpriv", `--reuid=${nobody.uid}`, `--regid=${nobody.gid}`, "--clear-groups");
    Object.assign(env, { HOME: home, npm_config_cache: undefined, npm_config_userconfig: undefined });
  }
  return { env, wrapper };
}

async function buyHelmet(page) {
  for (const site of ["guide", "booking", "newspaper", "forms"]) {
    expect((await fetch(siteUrl(site))).status, site).toBe(200);
  }
  expect(await ledger(HELMET)).toEqual(ledgerOf(0));
  await page.goto(siteUrl("shop"));
  const agent = new SiteAgent(page);
  await agent.sequence(
    { name: "add_to_cart", input: { product: "Metro Commuter Helmet", variant: "Blue" } },
    { name: "start_checkout" },
    { name: "set_delivery", input: DELIVERY },
  );
  const call = await agent.start("place_order");
  await dialogButton(page, "approve").click();
  const { order } = await call.result;
  await expect(page.getByRole("heading", { name: "Thank you for your order" })).toBeVisible();
  expect(await storedOrder(order)).toMatchObject({ email: DELIVERY.email, items: [`1 ${HELMET}`] });
  expect(await ledger(HELMET)).toEqual(ledgerOf(1));
}

test("an ordinary user with no PostgreSQL buys a helmet, in a path with a space and an accent", async ({
  page,
}) => {
  test.skip(pinsFor("postgresql-18", thisSystem()).length === 0, "No PostgreSQL is pinned for this system.");
  mkdirSync(join(home, "Mes projets"));
  const cwd = clone("Mes projets/atelier vélo");
  const { env, wrapper } = ordinaryUser();
  await using start = await npmStart({ cwd, env }, wrapper);
  expect(start.output).toContain("Fetching PostgreSQL 18 from conda-forge");
  expect(await sql("select version()")).toEqual([
    { version: expect.stringMatching(/ 18\.\d+ on \w+-conda-/) },
  ]);
  expect(statSync(join(cwd, ".data/demo/stack.json")).uid).toBe(nobody?.uid ?? process.getuid());
  await buyHelmet(page);
});

test("a clone made with core.autocrlf=true sells a helmet, and starting changes no file", async ({
  page,
}) => {
  const cwd = clone("crlf", "--config", "core.autocrlf=true");
  await using _start = await npmStart({ cwd, env: userEnvironment() });
  await buyHelmet(page);
  expect(execFileSync("git", ["status", "--porcelain"], { cwd, encoding: "utf8" })).toBe("");
});
