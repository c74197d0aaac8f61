import type { Site } from "../stage.ts";
import type { SiteName } from "../task.ts";
import { booking } from "./booking.ts";
import { forms } from "./forms.ts";
import { newspaper } from "./newspaper.ts";
import { shop } from "./shop.ts";

export const SITES: Record<SiteName, Site> = { shop, booking, newspaper, forms };
