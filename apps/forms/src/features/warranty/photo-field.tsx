"use client";

import { useRef, useState, type InputEvent, type ReactNode } from "react";
import { Input } from "#ui/fields.tsx";
import { PHOTO, photoProblem } from "./photo-rule.ts";

/** `kept` names the photo that the draft holds. A file chosen here takes its place. */
export function PhotoField({ kept }: { kept?: string }): ReactNode {
  const control = useRef<HTMLInputElement>(null);
  const [isChosen, setChosen] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  // This saves uploading what would be refused. Only the server looks inside the file.
  function check({ currentTarget: input }: InputEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    const problem = file && photoProblem(file);
    setRefusal(problem && `${file.name} was not attached: it ${problem}.`);
    setChosen(file !== undefined && !problem);
    if (problem) input.value = "";
  }

  function remove(): void {
    const input = control.current;
    if (!input) return;
    input.value = "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }

  return (
    <>
      <Input
        ref={control}
        name="photo"
        label="Photo"
        type="file"
        accept={PHOTO.types.join()}
        onInput={check}
        hint={`It ${PHOTO.rule}. Only you can attach one.`}
      />
      {refusal && (
        <p role="alert" className="note border-rust bg-rust-soft wrap-anywhere">
          {refusal}
        </p>
      )}
      {isChosen && (
        <button type="button" className="link cursor-pointer justify-self-start py-1" onClick={remove}>
          Remove this file
        </button>
      )}
      {kept && !isChosen && (
        <p className="note border-moss bg-moss-soft wrap-anywhere">
          <strong>{kept}</strong> is attached. Choose a file only to replace it.
        </p>
      )}
    </>
  );
}
