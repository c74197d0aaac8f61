import { email, text } from "@webmcp-reference/webmcp";
import * as z from "zod/mini";

export const signInInput = z.object({
  email: email({ description: "The account's address." }),
  password: z.string().check(z.maxLength(200)),
  next: z.optional(z.string().check(z.maxLength(200))),
});
export const signUpInput = z.extend(signInInput, {
  name: text({ max: 60, description: "Shown on reviews." }),
  password: z.string().check(z.minLength(8), z.maxLength(200)),
});
