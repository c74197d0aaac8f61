import Link from "next/link";
import type { ReactNode } from "react";
import { MatrixSummary } from "#features/matrix/matrix-summary.tsx";
import { PatternIndex } from "#features/patterns/pattern-index.tsx";
import { SiteCards } from "#features/sites/site-cards.tsx";
import { Hero } from "#frame/hero.tsx";
import { Section } from "#ui/section.tsx";

export default function Home(): ReactNode {
  return (
    <>
      <Hero />
      <Section
        id="sites"
        title="Four sites"
        lead="Open one, press Inspector on its right edge, and play a journey. No model or key is needed."
      >
        <SiteCards />
      </Section>
      <Section
        id="patterns"
        title="Patterns"
        lead="Each shows the source that runs in these sites, with its test and the browser behavior it relies on."
      >
        <PatternIndex />
      </Section>
      <Section
        id="audit"
        title="Check your site"
        lead="The audit opens any site and calls its tools, to see whether they validate, ask first, stop when cancelled and tell the truth."
      >
        <Link href="/mistakes/" prefetch={false} className="button">
          See the mistakes that it finds
        </Link>
      </Section>
      <Section
        id="clients"
        title="Real clients"
        lead="Each site’s main journey, a refusal and a decline, through Playwright, Puppeteer and three MCP servers."
      >
        <Link href="/clients/" prefetch={false} className="button">
          See how each client does
        </Link>
      </Section>
      <Section
        id="conformance"
        title="Conformance"
        lead="Graded rules passed in the recorded runs, generated combinations included."
      >
        <MatrixSummary />
      </Section>
    </>
  );
}
