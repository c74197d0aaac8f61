/** What a call gives to whoever uses the client: a model, or a developer's code. */
export interface Reply {
  /** Whether the client marks it as a failure, in the place where its users look for that. */
  isError: boolean;
  text: string;
  /** The reproduction of a fault that the adapter had to work around to read this reply. */
  workaround?: string;
}

/** One client with one page open. */
export interface Session extends AsyncDisposable {
  /** The page's tools as the client lists them now, under the page's own names. */
  names: () => Promise<string[]>;
  call: (name: string, input: object) => Promise<Reply>;
}

/** What the tests add to a client's set-up. Nothing here turns WebMCP on. */
export interface TestBrowser {
  executablePath: string;
  args: string[];
}

export type Open = (url: string, browser: TestBrowser) => Promise<Session>;
