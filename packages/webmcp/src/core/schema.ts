/** What Zod, Valibot, ArkType and others have in common. See https://standardschema.dev. */
export interface Schema<Input = unknown, Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => Verdict<Output> | Promise<Verdict<Output>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
    readonly jsonSchema?: Converter;
  };
}

/** A schema that can also describe itself to an agent. */
export type ToolSchema = Schema & { readonly "~standard": { readonly jsonSchema: Converter } };

type Converter = Record<
  "input" | "output",
  (options: { target: "draft-2020-12"; libraryOptions?: Record<string, unknown> }) => Record<string, unknown>
>;

export type Verdict<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: readonly Issue[] };

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

export type InputOf<Of extends Schema> = NonNullable<Of["~standard"]["types"]>["input"];
export type OutputOf<Of extends Schema> = NonNullable<Of["~standard"]["types"]>["output"];
