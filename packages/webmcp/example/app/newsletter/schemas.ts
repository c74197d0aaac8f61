import * as z from "zod/mini";
import { email } from "@/webmcp";

export const subscribeInput = z.object({ email: email({ description: "Where the newsletter goes" }) });
