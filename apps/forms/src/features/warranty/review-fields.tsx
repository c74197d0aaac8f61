"use client";

import { useState, type ChangeEvent, type ReactNode } from "react";
import { type Answers } from "#lib/draft.ts";
import { Checkbox, Input } from "#ui/fields.tsx";
import { claimRows } from "./claim.ts";
import { isAcceptedPhoto, PHOTO } from "./submit-warranty-claim.tool.ts";

export function ReviewFields({ answers, reviewed }: { answers: Answers; reviewed: string }): ReactNode {
  const [refused, setRefused] = useState<string>();

  // Far past the limit, the upload would be cut off before the action could say why.
  function checkPhoto({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    const isRefused = file !== undefined && !isAcceptedPhoto(file);
    setRefused(isRefused ? file.name : undefined);
    if (isRefused) input.value = "";
  }

  return (
    <>
      <dl className="grid gap-x-6 gap-y-1 rounded-xl bg-paper p-5 @md:grid-cols-[auto_1fr]">
        {claimRows(answers).map(({ label, value }) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="font-semibold whitespace-pre-wrap wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <input type="hidden" name="reviewed" value={reviewed} />
      <div className="pair">
        <Input name="name" label="Name" autoComplete="name" dir="auto" />
        <Input name="email" label="Email" type="email" autoComplete="email" />
      </div>
      <Input
        name="photo"
        label="Photo"
        type="file"
        accept={PHOTO.types.join()}
        onChange={checkPhoto}
        hint={`It ${PHOTO.rule}. Only you can attach one.`}
      />
      {refused && (
        <p role="alert" className="note border-rust bg-rust-soft">
          {refused} was not attached: it {PHOTO.rule}.
        </p>
      )}
      <Checkbox name="firstOwner" label="Ownership" statement="I bought this bike new" />
    </>
  );
}
