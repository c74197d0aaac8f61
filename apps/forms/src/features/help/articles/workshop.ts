import type { Section } from "#features/help/article.ts";

export const workshop: Section = {
  id: "workshop",
  title: "The workshop",
  articles: [
    {
      slug: "book-a-repair",
      title: "Book a repair",
      summary:
        "Choose a service and a time online. We work on any make, whether or not you bought it from us.",
      keywords: "appointment service slot mechanic",
      paragraphs: [
        "The repair page shows free times and the price of each service. Parts are extra, and we ask before fitting any that you have not agreed to.",
        "If you cannot tell what is wrong, book the closest match and describe the symptom when you arrive. The mechanic will look at the bike with you before starting.",
      ],
    },
    {
      slug: "move-an-appointment",
      title: "Move or cancel an appointment",
      summary: "Use My bookings on the booking site. Any late fee is shown before you confirm.",
      keywords: "reschedule booking late fee",
      paragraphs: [
        "Open the booking site in the browser that you booked with and choose My bookings. You keep your old time until the new one is confirmed.",
        "If you no longer have that browser, send us a workshop request with your name and the day, and we will make the change for you.",
      ],
    },
    {
      slug: "what-a-tune-up-covers",
      title: "What a tune-up covers",
      summary:
        "We adjust brakes, gears and bearings, true the wheels, check every bolt and take a test ride.",
      keywords: "service maintenance annual check",
      paragraphs: [
        "A tune-up suits a bike that works but has become noisy or vague. Once a year is enough for weekend riding; a daily commuter benefits from one in spring and one in fall.",
        "It does not include new parts, bleeding hydraulic brakes or opening up bearings. If the bike needs those, we will tell you the cost of an overhaul before doing anything more.",
      ],
    },
    {
      slug: "prepare-for-your-visit",
      title: "Prepare for your visit",
      summary: "Bring the bike reasonably clean, with any keys, and take off bags, lights and child seats.",
      keywords: "drop off bring collect pick up",
      paragraphs: [
        "For an e-bike, bring the battery, its key and the charger. For locking skewers or bolts, bring their key too: we cannot remove a wheel without it.",
        "Noises are shy in a repair stand. Note whether yours happens when pedaling or coasting, seated or standing, and in which gear. A short video helps.",
      ],
    },
    {
      slug: "borrow-a-bike",
      title: "Borrow a bike while we have yours",
      summary: "A loan bike is free when a repair or a warranty claim keeps yours overnight.",
      keywords: "loaner courtesy replacement rental",
      paragraphs: [
        "We keep city bikes in three sizes, each with fenders, lights and a lock. Bring photo ID and your own helmet.",
        "Ask when you drop off your bike, or check the box in your warranty claim. Return the loan bike when you collect your own.",
      ],
    },
  ],
};
