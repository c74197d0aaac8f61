import { cleanText, fail, ok, type Result } from "@webmcp-reference/webmcp";
import { fileTypeFromBuffer } from "file-type";
import type { NamedPhoto } from "#db/drafts.ts";
import { photoProblem } from "./photo-rule.ts";

/** With no file chosen, a form still posts an empty one. Next.js reads its missing name as one of these. */
const NO_NAME = ["", "blob", "undefined"];

/** A file control is not in a form's schema: only the person can attach one. */
export async function readPhoto(data: FormData): Promise<Result<{ photo?: NamedPhoto }>> {
  const file = data.get("photo");
  if (!(file instanceof File) || (file.size === 0 && NO_NAME.includes(file.name))) return ok({});
  const bytes = Buffer.from(await file.arrayBuffer());
  // The type that the browser sends comes from the file's name alone.
  const mediaType = (await fileTypeFromBuffer(bytes))?.mime ?? "";
  const problem = photoProblem({ type: mediaType, size: file.size });
  if (!problem) return ok({ photo: { name: cleanText(file.name).slice(0, 255), mediaType, bytes } });
  const error = `photo ${problem}. Choose another file.`;
  return fail("invalid_input", error, { fields: { photo: error } });
}
