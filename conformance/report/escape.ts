/** For HTML and XML. XML cannot hold most control characters or half a surrogate pair, even as references. */
export function escapeMarkup(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, "\ufffd")
    .replaceAll(/[&<>"]/g, (mark) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[mark] ?? "quot"};`);
}

/** For a line or a table's cell in Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replaceAll(/\s+/g, " ").replaceAll(/[\\`*_[\]<>|~&]/g, "\\$&");
}

/** A block of code, fenced by more backticks than it holds. */
export function fenced(text: string, language = ""): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
