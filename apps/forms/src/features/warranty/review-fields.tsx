"use client";

import type { ReactNode } from "react";
import { Checkbox, Input } from "#ui/fields.tsx";
import type { ClaimRow } from "./claim-text.ts";
import { PhotoField } from "./photo-field.tsx";

export interface Review {
  rows: ClaimRow[];
  photoName?: string;
  /** Goes back with the claim, so that the server sends only what was shown. */
  digest: string;
}

export function ReviewFields({ rows, photoName, digest }: Review): ReactNode {
  return (
    <>
      <dl className="grid gap-x-6 gap-y-1 rounded-xl bg-paper p-5 @md:grid-cols-[auto_1fr]">
        {rows.map(({ label, value }) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="font-semibold whitespace-pre-wrap wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <input type="hidden" name="reviewed" value={digest} />
      <div className="pair">
        <Input name="name" label="Name" autoComplete="name" dir="auto" />
        <Input name="email" label="Email" type="email" autoComplete="email" />
      </div>
      <PhotoField kept={photoName} />
      <Checkbox name="firstOwner" label="Ownership" statement="I bought it new" />
    </>
  );
}
