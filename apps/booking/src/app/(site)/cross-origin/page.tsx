import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { twinOrigin } from "#features/embed/origins.ts";
import { Lab } from "#features/lesson/lab.tsx";
import { Banner } from "#ui/banner.tsx";
import { EmptyCard } from "#ui/empty-card.tsx";

export const metadata: Metadata = { title: "Cross-origin lab" };

export default async function CrossOriginPage(): Promise<ReactNode> {
  const host = (await headers()).get("host");
  const widget = twinOrigin(host);
  return (
    <>
      <Banner title="Tools across origins">
        A page sees a framed widget’s tools only when three conditions hold. Switch any of them off: the list
        below is what the browser really returns.
      </Banner>
      <div className="column grid gap-5">
        {widget ? (
          <>
            <Lab origins={{ host: `http://${host}`, widget }} />
            <section className="card grid gap-x-8 gap-y-2 p-4 text-sm wrap-anywhere sm:p-6 md:grid-cols-2">
              <h2 className="display text-xl md:col-span-2">Two headers stay in force</h2>
              <p>
                This page sends <code>Permissions-Policy: tools=(self "{widget}")</code>. With{" "}
                <code>self</code> alone, the <code>allow</code> attribute would have nothing to delegate.
              </p>
              <p>
                The widget sends <code>frame-ancestors</code> with the same list as its <code>exposedTo</code>
                , so an origin that is not listed cannot even show it.
              </p>
            </section>
          </>
        ) : (
          <EmptyCard title="Open this page on the server’s own machine">
            <p>
              The lab needs two origins, and uses <code>localhost</code> and <code>127.0.0.1</code> for them.
            </p>
          </EmptyCard>
        )}
      </div>
    </>
  );
}
