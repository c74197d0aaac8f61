const USUAL = [
  "http://localhost:*",
  "http://127.0.0.1:*",
  "https://api.anthropic.com",
  "https://api.openai.com",
  "https://generativelanguage.googleapis.com",
];

/** For `connect-src`: where the inspector's chat may reach a model. WEBMCP_MODEL_ORIGINS adds to them, or is "none". */
export function modelOrigins(setting: string = process.env.WEBMCP_MODEL_ORIGINS ?? ""): string[] {
  if (/^\s*none\s*$/i.test(setting)) return [];
  return [...new Set([...USUAL, ...(setting.match(/[^\s,]+/g) ?? []).map(readOrigin)])];
}

function readOrigin(typed: string): string {
  const origin = URL.parse(typed)?.origin ?? "";
  // A URL's host may hold characters that would end the directive.
  if (/^https?:\/\/[\w.-]+(:\d+)?$/.test(origin)) return origin;
  throw new Error(
    `WEBMCP_MODEL_ORIGINS has "${typed}". Write each origin in full, such as https://models.example.com.`,
  );
}
