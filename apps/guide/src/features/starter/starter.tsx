import type { ReactNode } from "react";
import { Source } from "#features/source/source.tsx";
import { PageHead } from "#ui/section.tsx";
import { exampleFiles, libraryFiles, nextFiles, type FileToCopy } from "./files.ts";
import { InstallCommand } from "./install-command.tsx";
import { libraryPackages } from "./registry.ts";

const RECIPES = {
  "greet.tool.ts": "A tool on the core alone",
  "greeter.tsx": "React",
  "Greeter.vue": "Vue",
  "plain-page.html": "A plain page",
  "polyfill.ts": "Adding the polyfill",
  "greet.test.ts": "A unit test",
};

function Step({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <li className="space-y-3">
      <h2 className="text-2xl">{title}</h2>
      <p className="max-w-3xl text-muted">{note}</p>
      {children}
    </li>
  );
}

function File({ from, to, code, open }: FileToCopy & { open?: boolean }): ReactNode {
  return (
    <details open={open} data-copy-to={to} className="card">
      <summary className="cursor-pointer px-4 py-2.5 font-mono text-sm wrap-anywhere">{to}</summary>
      <Source path={from} code={code} />
    </details>
  );
}

export function Starter(): ReactNode {
  return (
    <>
      <PageHead eyebrow="Use it" title="Add a confirmed tool to your app">
        The first two steps work in a new Next.js app with the App Router, with no change to its settings.
        Paths start at the folder that holds <code>app</code>.
      </PageHead>
      <ol className="column space-y-12 pb-16">
        <Step
          title="1. Add the library"
          note="This copies its source into a folder called webmcp, which becomes yours to edit. It also installs Zod, and a polyfill for browsers that lack the API."
        >
          <InstallCommand item="webmcp-next" />
          <details className="space-y-3">
            <summary className="cursor-pointer font-semibold">Or copy it by hand</summary>
            <Source
              path="install.sh"
              label="In your app"
              code={`npm install ${libraryPackages().join(" ")}`}
            />
            {[...libraryFiles(), ...nextFiles()].map((file) => (
              <File key={file.to} {...file} />
            ))}
          </details>
        </Step>
        <Step
          title="2. Copy the example"
          note="Open /newsletter, and call subscribe from your agent or from Chrome’s DevTools. Then make it your own."
        >
          {exampleFiles().map((file) => (
            <File key={file.to} {...file} open />
          ))}
        </Step>
        <Step
          title="Without Next.js"
          note="This item leaves out the Next.js files. The recipes import the package: in a copy, import from the webmcp folder instead."
        >
          <InstallCommand item="webmcp" />
          {Object.entries(RECIPES).map(([file, title]) => (
            <details key={file} className="card">
              <summary className="cursor-pointer px-4 py-2.5 font-semibold">{title}</summary>
              <Source path={`packages/webmcp/recipes/${file}`} />
            </details>
          ))}
        </Step>
      </ol>
    </>
  );
}
