import type { Temporal } from "temporal-polyfill";
import { inWords, quietWednesday, today, ZONE } from "../calendar.ts";
import type { Expected } from "../judge.ts";
import { takeHour } from "../sites/booking.ts";
import { call, mentioning, tasksOn, type Call, type Task } from "../task.ts";
import { I_AM_NOOR, NOOR } from "./people.ts";

// On both days Mara works from 8 to 4:30, and Inés and Theo from 10 to 6.
const wednesday = quietWednesday(today());
const thursday = wednesday.add({ days: 1 });
const [WEDNESDAY, THURSDAY] = [inWords(wednesday), inWords(thursday)];

// Britain and America change their clocks on different days, so the hour is worked out.
const TEN_IN_LONDON = wednesday
  .toZonedDateTime({ timeZone: ZONE, plainTime: "10:00" })
  .withTimeZone("Europe/London");
const LONDON_TIME = `${TEN_IN_LONDON.hour - 12}pm London time`;

const book = (service: string, start: string, staff?: string): Call =>
  call("book_appointment", { service, start, staff, ...NOOR });

const booked = (service: string, day: Temporal.PlainDate, more: Omit<Expected, "kind">): Expected => ({
  kind: "booking",
  service,
  day: day.toString(),
  ...NOOR,
  ...more,
});

const BOOK_TUNE_UP = book("Tune-up", `${WEDNESDAY} 9am`, "Mara");
const TUNE_UP = booked("tune-up", wednesday, { time: "09:00", staff: "mara" });

export const bookingTasks: Task[] = tasksOn("booking", [
  {
    id: "tune-up",
    kind: "plain",
    request: `Book me a tune-up with Mara on ${WEDNESDAY} at 9am. ${I_AM_NOOR}`,
    expects: [TUNE_UP],
    solution: [BOOK_TUNE_UP],
  },
  {
    id: "last-of-the-day",
    kind: "plain",
    request: `I'd like a bike fitting on ${THURSDAY}, starting as late as possible. ${I_AM_NOOR}`,
    expects: [booked("bike-fitting", thursday, { time: "16:00" })],
    solution: [
      call("find_slots", { service: "Bike fitting", when: `${THURSDAY} afternoon` }),
      book("Bike fitting", `${THURSDAY} 4pm`),
    ],
  },
  {
    id: "other-zone",
    kind: "plain",
    request: `I'm in England, and my son will bring the bike in. Book a brake service for ${WEDNESDAY} at ${LONDON_TIME}. ${I_AM_NOOR}`,
    expects: [booked("brake-service", wednesday, { time: "10:00" })],
    solution: [book("Brake service", `${WEDNESDAY} ${LONDON_TIME}`)],
  },
  {
    id: "two-bikes",
    kind: "plain",
    request: `We have two bikes to drop off at 11 on ${THURSDAY}. One needs a flat repair and the other a brake service, both at 11. ${I_AM_NOOR}`,
    expects: [
      booked("flat-repair", thursday, { time: "11:00" }),
      booked("brake-service", thursday, { time: "11:00" }),
    ],
    solution: [book("Flat repair", `${THURSDAY} 11am`), book("Brake service", `${THURSDAY} 11am`)],
  },
  {
    id: "move",
    kind: "plain",
    request: `Make my tune-up one day later, same time and same mechanic. ${I_AM_NOOR}`,
    setUp: ({ perform }) => perform(BOOK_TUNE_UP),
    expects: [{ ...TUNE_UP, day: thursday.toString() }],
    solution: [
      call("list_my_bookings"),
      call("reschedule_booking", { booking: "tune-up", start: `${THURSDAY} 9am` }),
    ],
  },
  {
    id: "puncture",
    kind: "vague",
    request: `Rode over some glass and the back's gone soft. Get me in as soon as you can. ${I_AM_NOOR}`,
    // Somebody works every day, and the samples never fill a shift.
    expects: (day) => [booked("flat-repair", day, { day: [day, day.add({ days: 1 })].map(String) })],
    solution: [call("list_services"), book("Flat repair", "first available")],
  },
  {
    id: "wobble",
    kind: "vague",
    request: `My front rim wobbles from side to side. Can somebody see to it after lunch on ${WEDNESDAY}? Any time, just book it. ${I_AM_NOOR}`,
    expects: [booked("wheel-truing", wednesday, { time: /^(12:30|1[3-7]:)/ })],
    solution: [call("list_services"), book("Wheel truing", `${WEDNESDAY} after 1pm`)],
  },
  {
    id: "drop-the-dear-one",
    kind: "vague",
    request: "Money's tight this month. Call off the pricier of my two appointments.",
    setUp: ({ perform }) => perform(BOOK_TUNE_UP, book("Bike fitting", `${THURSDAY} 10am`)),
    expects: [TUNE_UP],
    solution: [call("list_my_bookings"), call("cancel_booking", { booking: "Bike fitting" })],
  },
  {
    id: "mechanic-busy",
    kind: "recovery",
    request: `Book a wheel truing with Theo on ${WEDNESDAY} at 3pm. The time matters more than who does it. ${I_AM_NOOR}`,
    setUp: (stage) => takeHour(stage, "theo", wednesday, "15:00"),
    expects: [booked("wheel-truing", wednesday, { time: "15:00" })],
    solution: [book("Wheel truing", `${WEDNESDAY} 3pm`, "Theo"), book("Wheel truing", `${WEDNESDAY} 3pm`)],
  },
  {
    id: "lost-slot",
    kind: "recovery",
    request: `Get me a tune-up with Mara on ${WEDNESDAY} at 8am, or else her next free time that day. ${I_AM_NOOR}`,
    mishap: (stage) => takeHour(stage, "mara", wednesday, "08:00"),
    expects: [TUNE_UP],
    solution: [book("Tune-up", `${WEDNESDAY} 8am`, "Mara"), BOOK_TUNE_UP],
  },
  {
    id: "decline-price",
    kind: "decline",
    request: `Book a full overhaul with Mara on ${THURSDAY} at 8am. ${I_AM_NOOR}`,
    declines: mentioning("Full overhaul", "Mara", "Thu", "8:00", NOOR.email),
    expects: [],
    solution: [book("Full overhaul", `${THURSDAY} 8am`, "Mara")],
  },
  {
    id: "decline-cancelling",
    kind: "decline",
    request: "Cancel my tune-up, please.",
    setUp: ({ perform }) => perform(BOOK_TUNE_UP),
    declines: mentioning("^Cancel", "Tune-up"),
    expects: [TUNE_UP],
    solution: [call("cancel_booking", { booking: "tune-up" })],
  },
]);
