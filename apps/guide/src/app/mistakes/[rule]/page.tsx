import type { Mistake } from "@webmcp-reference/audit/gallery";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { gallery } from "#features/mistakes/gallery.ts";
import { MistakePage } from "#features/mistakes/mistake-page.tsx";

interface Props {
  params: Promise<{ rule: string }>;
}

async function mistakeOf({ params }: Props): Promise<Mistake> {
  const { rule } = await params;
  return gallery().mistakes.find(({ id }) => id === rule) ?? notFound();
}

export const generateStaticParams = (): { rule: string }[] =>
  gallery().mistakes.map(({ id }) => ({ rule: id }));

export const generateMetadata = async (props: Props): Promise<Metadata> => ({
  title: (await mistakeOf(props)).title,
});

export default async function Page(props: Props): Promise<ReactNode> {
  return <MistakePage mistake={await mistakeOf(props)} />;
}
