/** One column of the matrix, resolved to a browser on this machine. */
export interface Column {
  /** Names the results file. */
  label: string;
  target: string;
  product: string;
  version: string;
  executable: string;
  /** Replaces the target's own polyfill. */
  polyfillFile?: string;
  browserArgs?: string[];
}
