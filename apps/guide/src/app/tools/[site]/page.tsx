import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SiteTools } from "#features/sites/site-tools.tsx";
import { SITES } from "#features/sites/sites.ts";

export const metadata = { title: "Tool source" };

export const generateStaticParams = (): { site: string }[] => SITES.map(({ name }) => ({ site: name }));

export default async function Page({ params }: { params: Promise<{ site: string }> }): Promise<ReactNode> {
  const { site } = await params;
  return <SiteTools site={SITES.find(({ name }) => name === site) ?? notFound()} />;
}
