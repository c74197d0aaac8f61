import { isLoopback } from "../tools/list.ts";

/** Reads origins as people write them: a host or a whole link, between commas, spaces or lines. */
export function readOrigins(text: string): { origins: string[]; unread: string[] } {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const origins = words.map(originOf);
  return {
    origins: [...new Set(origins.filter((origin) => origin !== undefined))],
    unread: words.filter((_word, index) => !origins[index]),
  };
}

function originOf(word: string): string | undefined {
  const hasScheme = word.includes("://");
  const url = URL.parse(hasScheme ? word : `https://${word}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || /[*%]/.test(url.hostname)) return undefined;
  if (isLoopback(url)) return hasScheme ? url.origin : new URL(`http://${word}`).origin;
  return hasScheme || url.hostname.includes(".") ? url.origin : undefined;
}
