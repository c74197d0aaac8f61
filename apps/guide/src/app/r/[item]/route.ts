import { ITEM_NAMES, registryItem } from "#features/starter/registry.ts";

export const dynamic = "force-static";

export const generateStaticParams = (): { item: string }[] =>
  ITEM_NAMES.map((name) => ({ item: `${name}.json` }));

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ item: string }> },
): Promise<Response> {
  return Response.json(registryItem((await params).item.replace(/\.json$/, "")));
}
