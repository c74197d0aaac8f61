import { findSources, readSource } from "#features/source/repository.ts";

export interface FileToCopy {
  from: string;
  /** Relative to the folder that holds the reader's `app` folder. */
  to: string;
  code: string;
}

function copies(folder: string, destination: string): FileToCopy[] {
  return findSources(`packages/webmcp/${folder}/**/*.{ts,tsx,css}`).map((from) => ({
    from,
    to: from.replace(`packages/webmcp/${folder}`, destination),
    code: readSource(from),
  }));
}

export const libraryFiles = (): FileToCopy[] => copies("src", "webmcp");

/** They lie beside `src` here, so that `src` compiles without Next.js, and inside the library in a copy. */
export const nextFiles = (): FileToCopy[] =>
  copies("next", "webmcp/next").map((file) => ({ ...file, code: file.code.replaceAll('"../src/', '"../') }));

export const exampleFiles = (): FileToCopy[] => copies("example/app/newsletter", "app/newsletter");
