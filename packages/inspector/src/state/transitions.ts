import { callTransitions } from "./calls.ts";
import { panelTransitions } from "./panel.ts";
import { runTransitions } from "./run.ts";
import type { State } from "./state.ts";

const ALL = { ...panelTransitions, ...callTransitions, ...runTransitions };

/** By a transition's name, what it takes after the state. */
export type Details = {
  [Name in keyof typeof ALL]: Parameters<(typeof ALL)[Name]> extends [State, ...infer Rest] ? Rest : never;
};

/** Every way in which the state can change. Each is a pure function. */
export const TRANSITIONS: { [Name in keyof Details]: (state: State, ...details: Details[Name]) => State } =
  ALL;
