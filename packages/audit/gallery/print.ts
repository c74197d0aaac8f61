// For the guide, whose bundler would move these modules away from the files that they read.
import { type GalleryFile, galleryFiles } from "./files.ts";
import { type Mistake, readMistakes } from "./mistakes.ts";

export type { Mistake, Variant } from "./mistakes.ts";

export interface Gallery {
  mistakes: Mistake[];
  files: Record<string, GalleryFile>;
}

const mistakes = readMistakes();
console.log(JSON.stringify({ mistakes, files: await galleryFiles(mistakes) } satisfies Gallery));
