import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { findArticle, SECTIONS } from "#features/help/library.ts";
import { SearchForm } from "#features/help/search-form.tsx";
import { SectionList } from "#features/help/section-list.tsx";
import { PageFrame } from "#ui/page-frame.tsx";

interface Props {
  params: Promise<{ slug: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findArticle((await params).slug)?.title };
}

export default async function ArticlePage({ params }: Props): Promise<ReactNode> {
  const article = findArticle((await params).slug) ?? notFound();
  const section = SECTIONS.find(({ articles }) => articles.includes(article));
  return (
    <PageFrame title={article.title} lead={article.summary} tool={<SearchForm />}>
      <div className="grid items-start gap-10 @4xl:grid-cols-[minmax(0,44rem)_1fr]">
        <article className="card grid gap-5 text-lg">
          {article.steps && (
            <ol className="grid list-decimal gap-2 pl-6 marker:font-bold marker:text-plum">
              {article.steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          )}
          {article.paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {article.readerTip && (
            <figure className="grid gap-1 border-l-4 border-line pl-4 text-base">
              <figcaption className="font-bold">A reader’s tip, from {article.readerTip.author}</figcaption>
              <blockquote className="text-muted">{article.readerTip.text}</blockquote>
            </figure>
          )}
          <p className="border-t border-line pt-5 text-base text-muted">
            Still stuck?{" "}
            <Link href="/" className="link">
              Send us a request
            </Link>
            .
          </p>
        </article>
        {section && <SectionList section={section} />}
      </div>
    </PageFrame>
  );
}
