// What the audit learns of a site by reading it.

export interface Registration {
  name: string;
  /** The names of the members of the object that was registered, whether or not a browser knows them. */
  members: string[];
  annotations: Record<string, unknown>;
  outputSchema?: unknown;
  exposedTo: string[];
  /** Milliseconds from the `load` event. Zero if it came first. */
  afterLoad: number;
  rejection?: string;
}

export interface Field {
  name: string;
  type: string;
  isRequired: boolean;
  /** Whether it has any of the texts that a browser passes to an agent. */
  isDescribed: boolean;
}

export interface Form {
  /** Null where the attribute is missing. */
  name: string | null;
  description: string | null;
  attributes: string[];
  method: string;
  submitsItself: boolean;
  hasSubmitButton: boolean;
  isShown: boolean;
  fields: Field[];
}

/** As `getTools` lists it. */
export interface Listed {
  name: string;
  title: string;
  description: string;
  inputSchema: unknown;
  annotations: Record<string, boolean | undefined>;
}

export interface Link {
  href: string;
  label: string;
}

export interface DocumentFacts {
  url: string;
  origin: string;
  isTop: boolean;
  isSecure: boolean;
  listed: Listed[];
  registrations: Registration[];
  forms: Form[];
  /** Removed parts of the API that the page looked for. */
  deadNames: string[];
  links: Link[];
}

export interface Step {
  tool: Tool;
  input: object;
}

export interface Tool extends Listed {
  page: string;
  /** The address of its document, if that is a frame. */
  frame?: string;
  origin: string;
  registration?: Registration;
  form?: Form;
  /** The calls after which the page offers it. */
  via: Step[];
}

/** A tool that the page registers only if it finds a removed part of the API. */
export interface LostTool {
  name: string;
  through: string;
}

export interface PageFacts {
  url: string;
  headers: Record<string, string>;
  documents: DocumentFacts[];
  tools: Tool[];
  lostTools: LostTool[];
  uncaughtErrors: string[];
}

export function toolsOf(page: string, documents: DocumentFacts[], via: Step[] = []): Tool[] {
  return documents.flatMap(({ url, origin, isTop, listed, registrations, forms }) =>
    listed.map((tool) => {
      const registration = registrations.findLast(({ name, rejection }) => name === tool.name && !rejection);
      const form = registration ? undefined : forms.find(({ name }) => name === tool.name);
      return { ...tool, page, frame: isTop ? undefined : url, origin, registration, form, via };
    }),
  );
}

/** One tool on several pages counts once. */
export const identityOf = ({ name, description, origin }: Tool): string =>
  JSON.stringify([origin, name, description]);
