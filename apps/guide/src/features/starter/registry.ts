import { readSource } from "#features/source/repository.ts";
import { libraryFiles, nextFiles, type FileToCopy } from "./files.ts";

const ITEMS: Record<string, () => FileToCopy[]> = {
  webmcp: libraryFiles,
  "webmcp-next": () => [...libraryFiles(), ...nextFiles()],
};

export const ITEM_NAMES: string[] = Object.keys(ITEMS);

/** What the library needs beside React, at the versions that it declares. */
export function libraryPackages(): string[] {
  const { dependencies, peerDependencies } = JSON.parse(readSource("packages/webmcp/package.json"));
  return Object.entries<string>({ zod: peerDependencies.zod, ...dependencies }).map((entry) =>
    entry.join("@"),
  );
}

/** Every file has a target, so shadcn installs the item in any project, with no `components.json`. */
export function registryItem(name: string): object {
  return {
    $schema: "https://ui.shadcn.com/schema/registry-item.json",
    name,
    type: "registry:item",
    description: "Validated, confirmed WebMCP tools",
    dependencies: libraryPackages(),
    files: ITEMS[name]?.().map(({ from, to, code }) => ({
      path: from,
      type: "registry:file",
      target: to,
      content: code,
    })),
  };
}
