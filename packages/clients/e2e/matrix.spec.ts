import { expect, test } from "@playwright/test";
import { siteUrl } from "@webmcp-reference/site-checks";
import { CLIENTS, NEWEST } from "../src/clients.ts";
import { installed } from "../src/packages.ts";
import { answerButton, newPerson } from "../src/person.ts";
import { expectRecorded, noteBrowser, readResults } from "../src/results.ts";
import { compact, newErrand, SITES } from "./errands.ts";

function cellOf(...replies) {
  const cause = replies.find(({ workaround }) => workaround)?.workaround;
  return cause ? { verdict: "workaround", cause } : { verdict: "pass" };
}

/** A failure without a flag is the client's fault only if it does the same on a bare page. */
function cellOfFailure(id, reply, code) {
  expect(compact(reply)).toContain(`"code":"${code}"`);
  if (reply.isError) return cellOf(reply);
  const bare = readResults().reproductions["no-error-flag"][id].returns;
  expect(bare.isError, `${id} flags a bare page's refusal, and did not flag this: ${reply.text}`).toBe(false);
  return { verdict: "traced", cause: "no-error-flag" };
}

for (const [id, { open }] of Object.entries(CLIENTS)) {
  for (const site of SITES) {
    test(`${id} on ${site}: a refusal, a decline and the main journey`, async () => {
      const { refusal, steps, question, asks, ending, stored, done } = newErrand(site);
      const person = await newPerson();
      await using client = await open(siteUrl(site), person.browser);

      // As a model would: the list is read once, as soon as the page is open, and the first call follows.
      const needed = [refusal, ...steps, question].map(({ name }) => name);
      expect(await client.names()).toEqual(expect.arrayContaining(needed));
      const refused = await client.call(refusal.name, refusal.input);
      expect(refused.text).toContain(refusal.says);
      const tab = await person.look(siteUrl(site));
      expect(await stored(tab)).toEqual([]);

      const replies = [];
      const expectSuccess = (reply) => {
        expect(compact(reply)).toContain('"ok":true');
        expect(reply.isError).toBe(false);
        replies.push(reply);
      };
      const ask = async (answer) => {
        const calling = client.call(question.name, question.input);
        const [reply] = await Promise.all([calling, answerButton(tab, answer).click()]);
        return reply;
      };
      for (const { name, input } of steps) expectSuccess(await client.call(name, input));

      const declined = await ask("decline");
      await expect(answerButton(tab, "approve")).toBeHidden();
      expect(await stored(tab)).toEqual(asks ? [] : done);
      if (asks) {
        await expect(tab.locator("body")).not.toContainText(ending, { useInnerText: true });
        expectSuccess(await ask("approve"));
      }
      await expect(tab.locator("body")).toContainText(ending, { useInnerText: true });
      expect(await stored(tab)).toEqual(done);

      const cells = {
        journey: cellOf(...replies),
        refusal: cellOfFailure(id, refused, refusal.code),
        decline: cellOfFailure(id, declined, "declined"),
      };
      expectRecorded((results) => void ((results.cells[id] ??= {})[site] = cells));
      noteBrowser(tab.context().browser().version());
    });
  }
}

test("the results name the installed releases, and every cause has a reproduction", () => {
  const dependencies = Object.entries({ ...CLIENTS, ...NEWEST });
  expectRecorded((results) => {
    results.packages = Object.fromEntries(
      dependencies.map(([id, { dependency }]) => {
        const { name, version } = installed(dependency);
        return [id, { name, version }];
      }),
    );
  });

  const { cells, reproductions } = readResults();
  expect(Object.keys(cells)).toEqual(Object.keys(CLIENTS));
  for (const [id, sites] of Object.entries(cells)) {
    expect(Object.keys(sites).toSorted()).toEqual(SITES.toSorted());
    const causes = Object.values(sites).flatMap((site) =>
      Object.values(site).flatMap(({ cause }) => cause ?? []),
    );
    for (const cause of causes) expect(reproductions[cause], cause).toHaveProperty([id]);
  }
});
