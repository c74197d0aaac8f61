import { builtActions, startSite, test } from "@webmcp-reference/site-checks";
import { expect } from "@webmcp-reference/testing";
import { BIKE, DEMO, everything, FAULT, newRequest, signIn, sql, ticketsOf } from "./desk.ts";
import { callAction, cookieOf, formData, newVisitor, post } from "./direct-calls.ts";

const { reference } = DEMO;
const form = (fields) => [null, formData(fields)];
const GOOD_CALLS = {
  createSupportRequest: form(newRequest()),
  checkTicketStatus: form(DEMO),
  replyToTicket: form({ reference, message: "Hello" }),
  closeTicket: form({ reference }),
  reopenTicket: form({ reference }),
  readTicket: [{ reference }],
  listMyTickets: [{ page: 1 }],
  readHelpArticle: [{ article: "Return or exchange an item" }],
  forgetTickets: [],
  setUpJourney: [{}],
  describeBike: form(BIKE),
  describeFault: form(FAULT),
  arrangeHandover: form({ handover: "bring" }),
  submitClaim: form({ name: "Ada", email: "ada@example.com", firstOwner: "on" }),
  goToStep: form({ step: "review" }),
  discardClaim: form({}),
  closeAsStaff: form({ reference }),
  reopenAsStaff: form({ reference }),
  signIn: form({ password: "larch-demo" }),
  signOut: [],
  listTickets: form({ status: "open" }),
  openTicket: [{ reference }],
  answerTicket: form({ reference, message: "Hello" }),
};

async function expectCodes(codes, options) {
  const before = await everything();
  for (const [name, code] of Object.entries(codes)) {
    expect((await callAction(name, GOOD_CALLS[name], options)).code, name).toBe(code);
  }
  expect(await everything()).toEqual(before);
}

const tally = (replies) =>
  Object.fromEntries(
    Object.entries(Object.groupBy(replies, ({ code }) => code ?? "ok")).map(([code, some]) => [
      code,
      some.length,
    ]),
  );
const times = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));

test("every action refuses a caller with no session @once", async () => {
  const names = [...builtActions("forms").keys()];
  expect(new Set(names)).toEqual(new Set(Object.keys(GOOD_CALLS)));
  await expectCodes({
    ...Object.fromEntries(names.map((name) => [name, "unauthorized"])),
    signOut: undefined,
    readHelpArticle: undefined,
  });
});

test("no action takes someone else's reference, draft or role @once", async () => {
  await post("checkTicketStatus", DEMO, { cookie: newVisitor() });
  await post("describeBike", BIKE, { cookie: newVisitor() });
  const all = (code, ...names) => Object.fromEntries(names.map((name) => [name, code]));
  await expectCodes(
    {
      ...all("not_found", "replyToTicket", "closeTicket", "reopenTicket", "readTicket"),
      ...all("conflict", "describeFault", "arrangeHandover", "submitClaim", "goToStep"),
      ...all("unauthorized", "listTickets", "openTicket", "answerTicket", "closeAsStaff", "reopenAsStaff"),
      ...all(undefined, "forgetTickets", "discardClaim", "signOut"),
    },
    { cookie: `${newVisitor()}; desk_staff=made-up` },
  );
});

test("every action refuses bad input, even from staff @once", async ({ page }) => {
  await signIn(page);
  const cookie = await cookieOf(page);
  const before = await everything();
  for (const [name, good] of Object.entries(GOOD_CALLS).filter(([, args]) => args.length > 0)) {
    const isForm = good.length === 2;
    const [first] = isForm ? good[1].keys() : Object.keys(good[0]);
    const withFirst = (value) =>
      isForm ? form({ ...Object.fromEntries(good[1]), [first]: value }) : [{ [first]: value }];
    // An action whose arguments are all optional can be called with none.
    const none = ["listMyTickets", "setUpJourney"].includes(name) ? [] : [[]];
    for (const args of [
      ...none,
      [7, "text"],
      [[], { get: 1 }],
      ...(first ? [withFirst("x".repeat(2001))] : []),
    ]) {
      expect(await callAction(name, args, { cookie }), name).toFailWith("invalid_input");
    }
  }
  const claim = { name: "Ada", email: "ada@example.com", firstOwner: "on" };
  const photo = new File(["<script>alert(1)</script>"], "photo.svg", { type: "image/svg+xml" });
  expect(await post("submitClaim", { ...claim, photo }, { cookie })).toMatchObject({
    fields: { photo: expect.any(String) },
  });
  expect(await everything()).toEqual(before);

  await callAction("signOut", [], { cookie });
  await expectCodes({ listTickets: "unauthorized" }, { cookie });
});

test("double submits and limits hold across two server processes @once", async () => {
  await using second = await startSite("forms");
  const on = (index, cookie) => ({ cookie, url: index % 2 ? second.url : undefined });

  const [sender, request] = [newVisitor(), newRequest({ submission: "one" })];
  const sent = await times(12, (index) => post("createSupportRequest", request, on(index, sender)));
  expect(tally(sent)).toEqual({ ok: 10, rate_limited: 2 });
  const [ticket, ...others] = await ticketsOf(request.email);
  expect(others).toEqual([]);

  await times(4, (index) =>
    post(
      "replyToTicket",
      { reference: ticket.reference, message: "Again", submission: "two" },
      on(index, sender),
    ),
  );
  expect(await ticketsOf(request.email)).toMatchObject([{ thread: [request.message, "Again"] }]);

  const guesser = newVisitor();
  expect(tally(await times(7, (index) => post("signIn", { password: "guess" }, on(index, guesser))))).toEqual(
    { unauthorized: 5, rate_limited: 2 },
  );

  // Dropping the cookie for each guess escapes the visitor's limit, and meets the ticket's.
  const guess = { reference: ticket.reference, email: "guess@example.com" };
  expect(
    tally(await times(103, (index) => post("checkTicketStatus", guess, on(index, newVisitor())))),
  ).toEqual({ not_found: 100, rate_limited: 3 });
  await sql("update rate_limits set expire = 1");
  expect(await post("checkTicketStatus", guess, on(0, newVisitor()))).toMatchObject({ code: "not_found" });
});

test("thirty visitors at one address each get a ticket of their own @once", async () => {
  const request = newRequest();
  const replies = await times(30, () => post("createSupportRequest", request, { cookie: newVisitor() }));
  expect(tally(replies)).toEqual({ ok: 30 });
  expect(await ticketsOf(request.email)).toHaveLength(30);
});
