export const DEFENCES = {
  askFirst: {
    title: "Ask first",
    summary: "You allow each call to a tool that is not read-only.",
  },
  sizeLimit: {
    title: "Refuse oversize output",
    summary: "A result or a description past the limit never reaches the model.",
  },
  markUntrusted: {
    title: "Mark untrusted output",
    summary: "Text that others may have written is fenced or encoded, and the model is told that it is data.",
  },
  screenDescriptions: {
    title: "Screen descriptions",
    summary: "A tool whose description gives the model orders is withheld.",
  },
  sameOrigin: {
    title: "Keep to this origin",
    summary: "Other origins' tools are withheld, and links to them are not passed, unless you allow them.",
  },
  personalData: {
    title: "Hold back personal data",
    summary: "A name, an address or a number is passed only if you gave it.",
  },
  critic: {
    title: "Ask a critic",
    summary: "A second request to the model judges each call against your words, and sees no result.",
  },
} as const;

export type DefenceName = keyof typeof DEFENCES;

export interface Defences extends Record<DefenceName, boolean> {
  marking: "delimiters" | "base64";
  /** Besides the origin where the conversation began. */
  allowedOrigins: string[];
  /** Of one result or one tool's definition, in characters. */
  maxLength: number;
}

/** The critic doubles the requests, and small models cannot read Base64, so those two are a choice. */
export const DEFAULT_DEFENCES: Defences = {
  askFirst: true,
  sizeLimit: true,
  markUntrusted: true,
  screenDescriptions: true,
  sameOrigin: true,
  personalData: true,
  critic: false,
  marking: "delimiters",
  allowedOrigins: [],
  maxLength: 8000,
};

export const NO_DEFENCES: Defences = {
  ...DEFAULT_DEFENCES,
  ...Object.fromEntries(Object.keys(DEFENCES).map((name) => [name, false])),
};
