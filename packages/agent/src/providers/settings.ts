export const PROVIDERS = {
  "openai-compatible": { label: "OpenAI-compatible", baseUrl: "http://localhost:11434/v1", needsKey: false },
  anthropic: { label: "Anthropic", baseUrl: "https://api.anthropic.com/v1", needsKey: true },
  gemini: { label: "Gemini", baseUrl: "https://generativelanguage.googleapis.com/v1beta", needsKey: true },
} as const;

export type ProviderName = keyof typeof PROVIDERS;

export interface ModelSettings {
  provider: ProviderName;
  /** By default the provider's own, or Ollama's. */
  baseUrl?: string;
  model: string;
  apiKey?: string;
}

/** Takes settings as people type and paste them. Throws a sentence that names what is wrong. */
export function tidySettings({
  provider,
  baseUrl = "",
  model,
  apiKey = "",
}: ModelSettings): Required<ModelSettings> {
  const { label, baseUrl: usual, needsKey } = PROVIDERS[provider];
  const key = apiKey
    .trim()
    .replace(/^Bearer\s+/i, "")
    .replace(/^(["'])(.*)\1$/, "$2");
  if (!model.trim()) throw new Error("Give the model's name.");
  if (needsKey && !key) throw new Error(`${label} needs a key.`);
  if (/[^!-~]/.test(key))
    throw new Error("The key holds a space or a character that no key has. Paste it again.");
  return { provider, baseUrl: tidyAddress(baseUrl.trim() || usual, usual), model: model.trim(), apiKey: key };
}

function tidyAddress(typed: string, usual: string): string {
  const isLocal = /^(localhost|[\d.]+|\[[\d:a-f]+\]|[^/:]+\.local(host)?)([:/]|$)/i.test(typed);
  const url = URL.parse(typed.includes("://") ? typed : `${isLocal ? "http" : "https"}://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`The address should look like ${usual}.`);
  if (url.username || url.password || url.search) {
    throw new Error("The address may hold no password or query. Give the key on its own.");
  }
  // Docs give the server alone, its base, or the whole endpoint.
  const path = url.pathname.replace(/\/+$/, "").replace(/\/(chat\/completions|messages)$/, "");
  return url.origin + (url.pathname === "/" ? new URL(usual).pathname : path);
}
