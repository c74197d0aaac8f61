"use client";

import { useEffect, useRef, useState, type InputEvent, type RefObject } from "react";
import type { HeldForm } from "../react/first-tools";
import { writeValues } from "./controls";
import type { FormTool } from "./form-tool";
import { readValues, type FormValues } from "./values";

interface Authors {
  values: FormValues;
  filled: string[];
  onInput: (event: InputEvent<HTMLFormElement>) => void;
  /** Call on `toolactivated`: the input of this task was the agent's. */
  creditAgent: () => void;
  /** Takes over who wrote what before hydration. */
  adopt: (held: HeldForm) => void;
  /** Puts back what the person had in the fields that the agent filled. */
  undoAgent: () => void;
  clear: () => void;
}

/** Tracks who wrote each field. An agent's `input` events are trusted too, so only timing tells them apart. */
export function useAuthors(
  tool: FormTool,
  form: RefObject<HTMLFormElement | null>,
  initial: FormValues = {},
  posted: FormValues = {},
): Authors {
  const [typed, setTyped] = useState(posted);
  const [filled, setFilled] = useState<string[]>([]);
  const own = useRef<FormValues>({});
  const uncredited = useRef(new Set<string>());

  // A person may have started typing before hydration.
  useEffect(() => {
    if (form.current) own.current = readValues(tool, new FormData(form.current));
  }, [tool, form]);

  return {
    values: { ...initial, ...typed },
    filled,
    // React's `onChange` misses an agent's checkbox or radio, as no click comes with it. `onInput` does not.
    onInput({ currentTarget, target }) {
      const name = target instanceof Element ? (target.getAttribute("name") ?? "") : "";
      const values = readValues(tool, new FormData(currentTarget));
      setTyped(values);
      uncredited.current.add(name);
      setTimeout(() => {
        if (!uncredited.current.has(name)) return;
        own.current[name] = readValues(tool, new FormData(currentTarget))[name] ?? [];
        uncredited.current.delete(name);
        setFilled((names) => names.filter((other) => other !== name));
      });
    },
    creditAgent() {
      const names = [...uncredited.current];
      uncredited.current.clear();
      setFilled((earlier) => [...new Set([...earlier, ...names])]);
    },
    adopt(held) {
      if (!form.current || held.filled.size === 0) return;
      for (const name of held.filled) own.current[name] = held.own[name] ?? initial[name] ?? [];
      setTyped(readValues(tool, new FormData(form.current)));
      setFilled([...held.filled]);
    },
    undoAgent() {
      if (!form.current) return;
      writeValues(form.current, { ...initial, ...own.current }, filled);
      setTyped(readValues(tool, new FormData(form.current)));
      setFilled([]);
    },
    clear() {
      if (form.current) writeValues(form.current, initial);
      own.current = {};
      setTyped({});
      setFilled([]);
    },
  };
}
