import { basename } from "node:path";
import { findSources } from "#features/source/repository.ts";
import type { SiteName } from "./sites.ts";

/** Each tool has a file named after it: `add_to_cart` is in `add-to-cart.tool.ts`. */
export function toolFiles(site: SiteName): { name: string; path: string }[] {
  return findSources(`apps/${site}/src/**/*.tool.ts`).map((path) => ({
    name: basename(path, ".tool.ts").replaceAll("-", "_"),
    path,
  }));
}
