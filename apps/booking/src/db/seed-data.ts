// Larch & Spoke, its people and its prices are invented.
import type { Mechanic, Service, Shift } from "#lib/workshop.ts";

export const SERVICES: Service[] = [
  {
    id: "flat-repair",
    name: "Flat repair",
    minutes: 30,
    priceCents: 2000,
    summary: "A new tube, and the cause tracked down.",
    keywords: "puncture tire tyre tube fix",
  },
  {
    id: "brake-service",
    name: "Brake service",
    minutes: 45,
    priceCents: 5500,
    summary: "Pads, cables or a bleed, front and rear.",
    keywords: "brakes pads bleed adjustment repair",
  },
  {
    id: "wheel-truing",
    name: "Wheel truing",
    minutes: 60,
    priceCents: 4500,
    summary: "Both wheels made round and straight.",
    keywords: "wheels true spoke spokes repair",
  },
  {
    id: "tune-up",
    name: "Tune-up",
    minutes: 90,
    priceCents: 9500,
    summary: "Gears, brakes and bearings adjusted.",
    keywords: "tuneup gears standard",
  },
  {
    id: "bike-fitting",
    name: "Bike fitting",
    minutes: 120,
    priceCents: 18_000,
    summary: "Saddle, bars and cleats set to the way you ride.",
    keywords: "fit saddle position",
  },
  {
    id: "full-overhaul",
    name: "Full overhaul",
    minutes: 180,
    priceCents: 28_000,
    summary: "Stripped to the frame, cleaned, greased and rebuilt.",
    keywords: "rebuild",
  },
];

const EARLY = { starts: "08:00", breakStarts: "12:00", breakEnds: "12:30", ends: "16:30" };
const LATE = { starts: "10:00", breakStarts: "13:30", breakEnds: "14:30", ends: "18:00" };
const WEEKEND = { starts: "09:00", breakStarts: "12:30", breakEnds: "13:00", ends: "17:00" };

function week(hours: Omit<Shift, "weekday">, weekdays: number[]): Shift[] {
  return weekdays.map((weekday) => ({ weekday, ...(weekday > 5 ? WEEKEND : hours) }));
}

const REPAIRS = ["flat-repair", "brake-service", "wheel-truing", "tune-up"];

export const MECHANICS: Omit<Mechanic, "daysOff">[] = [
  {
    id: "ines",
    name: "Inés Calderón",
    role: "Bike fitter",
    services: [...REPAIRS, "bike-fitting"],
    shifts: week(LATE, [2, 3, 4, 5, 6]),
  },
  {
    id: "jun",
    name: "Jun Takeda",
    role: "Wheel builder",
    services: REPAIRS,
    shifts: week(EARLY, [1, 2, 5, 6, 7]),
  },
  {
    id: "mara",
    name: "Mara Okafor",
    role: "Head mechanic",
    services: [...REPAIRS, "full-overhaul"],
    shifts: week(EARLY, [1, 2, 3, 4, 5]),
  },
  {
    id: "theo",
    name: "Theo Lindqvist",
    role: "Mechanic",
    services: [...REPAIRS, "full-overhaul"],
    shifts: week(LATE, [1, 3, 4, 6, 7]),
  },
];
