import ICAL from "ical.js";
import { expect, test } from "vitest";
import { MECHANICS, SERVICES } from "#db/seed-data.ts";
import { calendarFile } from "./calendar-file.ts";
import { matchBooking } from "./match-booking.ts";

const now = Date.parse("2027-01-08T09:00-08:00");

function booking(number, serviceId, start, extra = {}) {
  const service = SERVICES.find(({ id }) => id === serviceId);
  const startsAt = Date.parse(`${start}-08:00`);
  const endsAt = startsAt + service.minutes * 60_000;
  return {
    number,
    service,
    staff: MECHANICS[0],
    startsAt,
    endsAt,
    status: "confirmed",
    revision: 0,
    priceCents: 100,
    name: "Ada",
    calendarUid: crypto.randomUUID(),
    ...extra,
  };
}

const own = [
  booking(1001, "tune-up", "2027-01-05T10:00"),
  booking(1002, "wheel-truing", "2027-01-09T10:00", { status: "cancelled" }),
  booking(1003, "flat-repair", "2027-01-11T10:00"),
  booking(1005, "tune-up", "2027-01-12T15:00", { staff: MECHANICS[2] }),
  booking(1004, "tune-up", "2027-02-02T10:00"),
];

test.each([
  [
    1004,
    [
      "LS-1004",
      "ls 1004",
      "#1004",
      "1004",
      "booking LS-1004",
      "Feb 2",
      "tune-up with Inés",
      "2027-02-02T10:00:00-08:00",
    ],
  ],
  [1003, ["my next booking", "next", "the flat repair", "my puncture appointment", "Monday's booking"]],
  [
    1005,
    [
      "my latest booking",
      "my next tune-up",
      "next Tuesday",
      "my tune-up on Tuesday",
      "the one with Mara",
      "3pm",
    ],
  ],
])("booking %i has the names that a person would give it", (number, names) => {
  for (const name of names) expect(matchBooking(own, name, now), name).toMatchObject({ booking: { number } });
});

test("a name that fits two bookings is refused with both", () => {
  expect(matchBooking(own, "my tune-up", now)).toMatchObject({
    code: "invalid_input",
    candidates: [{ reference: "LS-1005" }, { reference: "LS-1004" }],
  });
});

test.each(["LS-9999", "wheel truing", "my next overhaul", "Thursday", "all of them"])(
  "%j is not found",
  (name) => {
    expect(matchBooking(own, name, now)).toMatchObject({ code: "not_found" });
  },
);

test.each([
  "José O'Brien-Núñez",
  "مریم 👩‍👩‍👧".repeat(9),
  "a;b,c\\d",
  "x\nEND:VEVENT\nBEGIN:VEVENT",
  "</script>=1+1",
])("the name %j stays text in a calendar file", (name) => {
  const file = calendarFile(booking(1001, "tune-up", "2027-01-12T15:00", { name, revision: 2 }));
  // Every line, the last included, ends in CRLF and holds at most 75 octets.
  expect(Buffer.from(file).toString("latin1")).toMatch(/^([^\r\n]{1,75}\r\n)+$/);
  const events = new ICAL.Component(ICAL.parse(Buffer.from(file).toString())).getAllSubcomponents("vevent");
  expect(events).toHaveLength(1);
  const event = new ICAL.Event(events[0]);
  expect(event.description).toContain(`for ${name}\n`);
  expect([event.startDate.toString(), event.endDate.toString(), event.sequence]).toEqual([
    "2027-01-12T23:00:00Z",
    "2027-01-13T00:30:00Z",
    2,
  ]);
});
