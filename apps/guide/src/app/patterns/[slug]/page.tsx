import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PatternPage } from "#features/patterns/pattern-page.tsx";
import type { Pattern } from "#features/patterns/pattern.ts";
import { PATTERNS } from "#features/patterns/patterns.ts";

interface Props {
  params: Promise<{ slug: string }>;
}

async function patternOf({ params }: Props): Promise<Pattern> {
  const { slug } = await params;
  return PATTERNS.find((pattern) => pattern.slug === slug) ?? notFound();
}

export const generateStaticParams = (): { slug: string }[] => PATTERNS.map(({ slug }) => ({ slug }));

export const generateMetadata = async (props: Props): Promise<Metadata> => ({
  title: (await patternOf(props)).title,
});

export default async function Page(props: Props): Promise<ReactNode> {
  return <PatternPage pattern={await patternOf(props)} />;
}
