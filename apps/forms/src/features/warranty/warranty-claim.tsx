import { TakeLostFocus } from "@webmcp-reference/site-kit/take-lost-focus";
import { ok } from "@webmcp-reference/webmcp";
import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { loadDraft } from "#db/drafts.ts";
import { EMPTY_DRAFT, type Stage } from "#lib/draft.ts";
import { orOutage } from "#lib/outage.ts";
import { ticketUrl } from "#lib/ticket.ts";
import { thisBrowser } from "#lib/visitor.ts";
import { claimRows } from "./claim-text.ts";
import { STEP_TITLES, STEPS } from "./claim.ts";
import { DiscardableClaim } from "./discardable-claim.tsx";
import { GoToStepForm } from "./go-to-step-form.tsx";
import { digestOf } from "./progress.ts";

function Stepper({ stage }: { stage: Stage }): ReactNode {
  const reached = stage === "sent" ? STEPS.length : STEPS.indexOf(stage);
  return (
    <ol aria-label="Steps" className="grid gap-3">
      {STEPS.map((step, index) => (
        <li
          key={step}
          aria-current={step === stage && "step"}
          className="flex items-center gap-3 aria-[current=step]:font-bold"
        >
          <span
            className={`grid size-8 place-items-center rounded-full text-sm font-bold ${index <= reached ? "bg-plum text-white" : "bg-line"}`}
          >
            {index < reached ? <Check size={16} aria-label="Done" /> : index + 1}
          </span>
          {STEP_TITLES[step]}
        </li>
      ))}
    </ol>
  );
}

export async function WarrantyClaim(): Promise<ReactNode> {
  const visitor = await thisBrowser.current();
  const loaded = await orOutage(async () => ok(visitor ? await loadDraft(visitor) : EMPTY_DRAFT));
  const draft = loaded.ok ? loaded : EMPTY_DRAFT;
  const { stage, answers, reference, photo } = draft;
  return (
    <div className="grid items-start gap-6 @4xl:grid-cols-[1fr_17rem]">
      <section className="card grid gap-5">
        {loaded.ok ? (
          <h2>{stage === "sent" ? "Claim sent" : STEP_TITLES[stage]}</h2>
        ) : (
          <p className="note">{loaded.error}</p>
        )}
        {stage === "sent" && reference && (
          <TakeLostFocus>
            <p className="note border-moss bg-moss-soft">
              Your reference is <strong>{reference}</strong>. A mechanic will answer within two business days,
              and you can{" "}
              <Link href={ticketUrl({ reference })} className="link">
                follow the ticket
              </Link>{" "}
              meanwhile.
            </p>
          </TakeLostFocus>
        )}
        <DiscardableClaim
          stage={loaded.ok ? stage : undefined}
          answers={answers}
          review={{ rows: claimRows(answers), photoName: photo?.name, digest: digestOf(draft) }}
        />
      </section>
      <aside className="card grid gap-6">
        <Stepper stage={stage} />
        <GoToStepForm stage={stage} />
      </aside>
    </div>
  );
}
