import type { ReactNode } from "react";
import { Source } from "#features/source/source.tsx";
import { PageHead, Section } from "#ui/section.tsx";
import { CauseCard } from "./cause-card.tsx";
import { CAUSES } from "./causes.ts";
import { ClientMatrix } from "./client-matrix.tsx";
import { CLIENTS, type Client } from "./clients.ts";
import { FOLDER, releaseOf, RESULTS } from "./results.ts";

export function ClientsPage(): ReactNode {
  const unexplained = Object.keys(RESULTS.reproductions).find((id) => !CAUSES.some((one) => one.id === id));
  if (unexplained) throw new Error(`The reproduction ${unexplained} has no entry in causes.ts.`);
  return (
    <>
      <PageHead eyebrow="Clients" title="Five real clients, four sites">
        A script stands in for the model, and calls tools only through the client. A second connection
        approves or declines, as the person would. Recorded on Chromium {RESULTS.browser}.
      </PageHead>
      <div className="column">
        <ClientMatrix />
        <p className="mt-4 max-w-3xl text-sm text-muted">
          A journey passes if the page and the database show its effect. A refusal or a decline passes if
          nothing is stored, and it arrives as an error with the site’s reason. The newspaper has no database,
          and its journey asks nothing, so its decline is of clear_paper.
        </p>
      </div>
      <Section
        id="causes"
        title="Where clients stumble"
        lead="Each is reproduced on a bare page that has none of our code. Its test fails once the client is mended."
      >
        <div className="space-y-4">
          {CAUSES.map((cause) => {
            const seen = RESULTS.reproductions[cause.id];
            if (!seen) throw new Error(`results.json has no reproduction called ${cause.id}.`);
            return <CauseCard key={cause.id} cause={cause} seen={seen} />;
          })}
        </div>
      </Section>
      <Section
        id="setups"
        title="Set up a client"
        lead="The tests start each client from these very files. They use the installed copy in place of npx, and add only the browser’s path, switches for a test machine, and a port for the person."
      >
        <div className="space-y-10">
          {CLIENTS.map((client) => (
            <Setup key={client.id} client={client} />
          ))}
        </div>
      </Section>
    </>
  );
}

function Setup({ client: { id, title, use, failure, setup } }: { client: Client }): ReactNode {
  return (
    <article
      id={`setup-${id}`}
      className="grid items-start gap-x-8 gap-y-4 lg:grid-cols-[20rem_minmax(0,1fr)]"
    >
      <div className="space-y-2">
        <h3 className="text-2xl">{title}</h3>
        <p className="font-mono text-xs text-muted">{releaseOf(id)}</p>
        <p>{use}</p>
        <p className="text-muted">
          <strong className="font-semibold text-night">When a site refuses.</strong> {failure}
        </p>
      </div>
      <div className="min-w-0 space-y-4">
        {setup.map((file) => (
          <Source key={file} path={`${FOLDER}/${file}`} />
        ))}
      </div>
    </article>
  );
}
