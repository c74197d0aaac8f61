import { findSources } from "#features/source/repository.ts";

export interface FileToCopy {
  from: string;
  /** Relative to the folder that holds the reader's `app` folder. */
  to: string;
}

function copies(folder: string, destination: string): FileToCopy[] {
  return findSources(`${folder}/*.{ts,tsx,css}`).map((from) => ({
    from,
    to: from.replace(folder, destination),
  }));
}

export const libraryFiles = (): FileToCopy[] => copies("packages/webmcp/src", "webmcp");

export const exampleFiles = (): FileToCopy[] =>
  copies("packages/webmcp/example/app/newsletter", "app/newsletter");
