"use client";

import { discardDraft } from "@webmcp-reference/site-kit/drafts";
import { useToolForm } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { ToolFormView } from "#ui/tool-form-view.tsx";
import { discardClaim } from "./actions.ts";
import { ClaimForms, type ClaimState } from "./claim-forms.tsx";
import { draftOf, STEPS } from "./claim.ts";
import { warrantyDiscardClaimTool } from "./warranty-discard-claim.tool.ts";

export function DiscardableClaim(claim: ClaimState): ReactNode {
  const [discards, setDiscards] = useState(0);
  const discard = useToolForm(warrantyDiscardClaimTool, discardClaim, {
    enabled: claim.stage !== undefined && claim.stage !== "sent",
    onSuccess() {
      for (const step of STEPS) discardDraft(draftOf(step));
      setDiscards((count) => count + 1);
    },
  });
  return (
    <>
      {/* The key drops what was typed and never saved. */}
      <ClaimForms key={discards} {...claim} />
      {/* Folded away, so that a slip of the finger below Next deletes nothing. */}
      <details
        hidden={!discard.present}
        open={discard.status === "review"}
        className="border-t border-line pt-4"
      >
        <summary className="link cursor-pointer py-1">Changed your mind?</summary>
        <p className="mt-2 mb-4">Discarding the claim deletes every answer, and any photo.</p>
        <ToolFormView
          form={discard}
          quiet
          submitLabel="Discard this claim"
          question="Your agent wants to discard this claim."
          done={() => "Claim discarded."}
        />
      </details>
    </>
  );
}
