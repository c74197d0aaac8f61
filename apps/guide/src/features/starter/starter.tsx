import type { ReactNode } from "react";
import { PageHead } from "#ui/section.tsx";
import { Source } from "#features/source/source.tsx";
import { exampleFiles, libraryFiles, type FileToCopy } from "./files.ts";

const POLYFILL = `import { polyfillWhenMissing } from "@/webmcp/dialect";

polyfillWhenMissing(() => import("@w3c/webmcp-polyfill/auto"));
`;

function Step({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <li className="space-y-3">
      <h2 className="text-2xl">{title}</h2>
      <p className="max-w-3xl text-muted">{note}</p>
      {children}
    </li>
  );
}

function File({ from, to, open }: FileToCopy & { open?: boolean }): ReactNode {
  return (
    <details open={open} data-copy-to={to} className="card">
      <summary className="cursor-pointer px-4 py-2.5 font-mono text-sm wrap-anywhere">{to}</summary>
      <Source path={from} />
    </details>
  );
}

export function Starter(): ReactNode {
  return (
    <>
      <PageHead eyebrow="Use it" title="Add a confirmed tool to your app">
        These steps work in a new Next.js app with the App Router, with no change to its settings. Paths start
        at the folder that holds <code>app</code>.
      </PageHead>
      <ol className="column space-y-12 pb-16">
        <Step
          title="1. Install two packages"
          note="Zod checks each call. The polyfill serves browsers that lack the API."
        >
          <Source path="install.sh" label="In your app" code="npm install zod @w3c/webmcp-polyfill" />
        </Step>
        <Step
          title="2. Copy the library"
          note="It is the folder packages/webmcp/src, less its tests, and it becomes yours to edit."
        >
          {libraryFiles().map((file) => (
            <File key={file.to} {...file} />
          ))}
        </Step>
        <Step
          title="3. Load the polyfill where it is needed"
          note="Next runs this file before hydration. A browser with the API downloads nothing."
        >
          <div data-copy-to="instrumentation-client.ts">
            <Source path="instrumentation-client.ts" code={POLYFILL} />
          </div>
        </Step>
        <Step
          title="4. Copy the example"
          note="Open /newsletter, and call subscribe from your agent or from Chrome’s DevTools. Then make it your own."
        >
          {exampleFiles().map((file) => (
            <File key={file.to} {...file} open />
          ))}
        </Step>
      </ol>
    </>
  );
}
