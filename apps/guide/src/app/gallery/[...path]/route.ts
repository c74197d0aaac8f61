import { notFound } from "next/navigation";
import { galleryFiles } from "#features/mistakes/gallery.ts";

export const dynamic = "force-static";

export const generateStaticParams = (): { path: string[] }[] =>
  Object.keys(galleryFiles()).map((path) => ({ path: path.split("/") }));

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ path: string[] }> },
): Promise<Response> {
  const { body, type, headers } = galleryFiles()[(await params).path.join("/")] ?? notFound();
  return new Response(body, { headers: { ...headers, "Content-Type": type } });
}
