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
      <div className="mt-3 border-t border-line pt-6 empty:hidden">
        <ToolFormView
          form={discard}
          quiet
          submitLabel="Discard this claim"
          question="Your agent wants to discard this claim. Every answer, and any photo, will be deleted."
          done={() => "Claim discarded."}
        />
      </div>
    </>
  );
}
