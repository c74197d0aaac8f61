import { described, email, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

const UNITED_STATES = /^(the)?(us|usa|unitedstates(ofamerica)?)$/i;

export const deliveryInput = z.object({
  name: text({ max: 100, description: "The recipient's full name." }),
  email: email({ description: "For the receipt." }),
  address: text({ max: 150, description: "Street and number." }),
  city: text({ max: 80, description: "City or town." }),
  postalCode: text({ max: 12, description: "ZIP code." }).check(
    z.overwrite((zip: string) => zip.normalize("NFKC").replace(/^(\d{5})[\s\p{Pd}]*(\d{4})$/u, "$1-$2")),
    z.refine((zip) => /^\d{5}(-\d{4})?$/.test(zip), { error: "must have five digits, such as 97214" }),
  ),
  country: text({ max: 60, description: "Only US is served." }).check(
    z.overwrite((name: string) => (UNITED_STATES.test(name.replaceAll(/[ .]/g, "")) ? "US" : name)),
    z.refine((code) => code === "US", { error: "must be US: the shop delivers only in the United States" }),
  ),
  shipping: text({
    max: 40,
    description: "An option from start_checkout, such as Standard, or fastest or cheapest.",
  }),
});

export const deliveryChanges = z.extend(z.partial(deliveryInput), {
  savedAddress: z.optional(
    described(
      z.boolean(),
      "True uses the name, email and address of the person's last order, so you need not ask for them.",
    ),
  ),
});
