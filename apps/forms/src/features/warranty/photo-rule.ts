export const PHOTO = {
  types: ["image/jpeg", "image/png", "image/webp"],
  maxBytes: 4_000_000,
  rule: "must be a JPEG, PNG or WebP picture of at most 4 MB",
};

/** Why a file cannot be the photo, in words that follow its name. */
export function photoProblem({ type, size }: { type?: string; size: number }): string | undefined {
  if (size > PHOTO.maxBytes) return "is larger than 4 MB";
  return size > 0 && type && PHOTO.types.includes(type) ? undefined : "is not a JPEG, PNG or WebP picture";
}
