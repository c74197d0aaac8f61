import { matrixPage } from "#features/matrix/matrix-page.ts";

export const dynamic = "force-static";

export function GET(): Response {
  return new Response(matrixPage(), {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}
