import { format } from "oxfmt";

export async function formatScript(source: string): Promise<string> {
  // Blanked types leave lines of spaces, which the formatter would keep as empty lines.
  const { code, errors } = await format("script.js", source.replaceAll(/^ +\r?\n/gm, ""), {
    printWidth: 100,
  });
  if (errors.length > 0) throw new Error(`${errors[0]?.message} in:\n${source}`);
  return code.trimEnd();
}
