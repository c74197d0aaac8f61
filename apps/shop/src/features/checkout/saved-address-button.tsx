"use client";

import { orUnreachable, type Failure } from "@webmcp-reference/webmcp";
import { useState, type ReactNode } from "react";
import { Button } from "#ui/button.tsx";
import { Problem } from "#ui/problem.tsx";
import { getSavedAddress } from "./actions.ts";
import { showDelivery } from "./shown-delivery.ts";

export function SavedAddressButton(): ReactNode {
  const [failure, setFailure] = useState<Failure>();

  async function fill(): Promise<void> {
    const saved = await orUnreachable(getSavedAddress());
    setFailure(saved.ok ? undefined : saved);
    if (saved.ok) showDelivery(saved.address);
  }

  return (
    <div className="@xl:col-span-2">
      <Button type="button" onClick={fill} className="underline">
        Use the details of my last order
      </Button>
      <Problem failure={failure} />
    </div>
  );
}
