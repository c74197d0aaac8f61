import { readSource } from "#features/source/repository.ts";

export const dynamic = "force-static";

export function GET(): Response {
  return new Response(readSource("conformance/results/index.html"), {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}
