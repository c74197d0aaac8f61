/** The hidden field that tells a repeat of one submission from the same words sent again later. */
export const SUBMISSION = "submission";

/** Not `randomUUID`, which a page served over plain http lacks. */
export const newSubmission = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function submissionOf(data: FormData): string {
  const sent = data.get(SUBMISSION);
  return typeof sent === "string" && sent ? sent : newSubmission();
}
