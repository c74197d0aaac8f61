import type { Section } from "#features/help/article.ts";

export const warranty: Section = {
  id: "warranty",
  title: "Warranty and safety",
  articles: [
    {
      slug: "what-the-warranty-covers",
      title: "What the warranty covers",
      summary:
        "Frames are covered for ten years and other parts for two, against faults in materials or manufacture.",
      keywords: "guarantee defect cover warranty",
      paragraphs: [
        "The warranty belongs to the first owner and starts on the day of purchase. It pays for the part and for our labor. Paint, e-bike motors and batteries are covered for two years, and so are accessories such as bells, lights, locks and bags.",
        "It does not cover crashes, theft, corrosion from neglect, or parts that wear out in use, such as tires, chains and brake pads. If you are unsure, make a claim anyway: an inspection is free.",
      ],
    },
    {
      slug: "make-a-warranty-claim",
      title: "Make a warranty claim",
      summary:
        "The claim form has four short steps. Have the date of purchase ready, and for a bike its serial number.",
      keywords: "guarantee defect faulty cracked",
      paragraphs: [
        "Your answers are saved after each step, so you can leave to find the serial number and come back. A mechanic reads every claim within two business days and replies on its ticket.",
      ],
      steps: [
        "Tell us which bike, part or accessory it is. Only a bike has a serial number.",
        "Describe the fault, and say whether the bike can be ridden.",
        "Choose how the bike gets to us.",
        "Add a photo if you have one, check your answers and send.",
      ],
    },
    {
      slug: "find-your-serial-number",
      title: "Find your serial number",
      summary: "It is stamped under the bottom bracket, where the cranks pass through the frame.",
      keywords: "frame number stolen theft register",
      paragraphs: [
        "Turn the bike over and wipe the underside of the frame between the pedals. Our numbers are the letters LS followed by six digits, such as LS204817. On an e-bike the motor hides that spot, so look on the inside of the left chainstay.",
        "Photograph the number and keep it with your receipt. The police and your insurer will ask for it if the bike is stolen.",
      ],
    },
    {
      slug: "after-a-crash",
      title: "Check a bike after a crash",
      summary:
        "Look after yourself first. Replace a helmet that took a hit, and do not ride a cracked frame or fork.",
      keywords: "accident collision fall helmet carbon",
      paragraphs: [
        "Spin both wheels, squeeze both brakes and check that the handlebar cannot twist while you hold the front wheel between your knees. Look for wrinkled paint behind the head tube, and check that the rear derailleur does not lean toward the spokes.",
        "Carbon can be broken inside with no mark on the surface. After any hard impact, have the frame, fork and bar inspected. We do that free of charge.",
      ],
    },
  ],
};
