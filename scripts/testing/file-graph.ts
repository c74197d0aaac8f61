// Which files a file depends on. It reads every quoted name, not only imports, because tests also
// start programs and read sources by their paths. A name that only looks like a path costs a check too many.
import { posix } from "node:path";

const TEST = /\.(test|spec)\.tsx?$|\/(e2e|test)\/|\/(playwright|vitest)\.config\.ts$/;
const CODE = /\.([cm]?js|[jt]sx?|json|css)$/;
const QUOTED = /(?<=["'`])[@#.\w][^"'`\s]*/g;
/** These describe every site. A check depends only on the sites that it starts. */
const SITE_DESCRIPTIONS = "scripts/sites/";

export const isWithin = (file: string, path: string): boolean => file === path || file.startsWith(`${path}/`);

/** What other folders can use: neither a test nor a page of docs. */
export const isSource = (file: string): boolean => !TEST.test(file) && !file.endsWith(".md");

export class FileGraph {
  readonly files: string[];
  readonly #read: (file: string) => string;
  readonly #folderOfPackage = new Map<string, string>();
  readonly #topFolders: Set<string | undefined>;
  readonly #named = new Map<string, string[]>();

  /** Paths are relative to the root, with forward slashes. `read` gives "" for a deleted file. */
  constructor(files: string[], read: (file: string) => string) {
    this.files = files;
    this.#read = read;
    this.#topFolders = new Set(files.map((file) => /^[^/]+\//.exec(file)?.[0]));
    for (const manifest of files.filter((file) => file.endsWith("/package.json"))) {
      const name = /"name":\s*"(.+?)"/.exec(read(manifest))?.[1];
      if (name) this.#folderOfPackage.set(name, posix.dirname(manifest));
    }
  }

  within(path: string): string[] {
    return this.files.filter((file) => isWithin(file, path));
  }

  /** `starts`, and all that they name, directly or not. */
  reach(starts: string[]): Set<string> {
    const reached = new Set(starts);
    for (const file of reached) for (const named of this.#namedBy(file)) reached.add(named);
    return reached;
  }

  #namedBy(file: string): string[] {
    let named = this.#named.get(file);
    if (!named) {
      const names = new Set(CODE.test(file) ? this.#read(file).match(QUOTED) : []);
      named = [...names].flatMap((name) => this.#resolve(name, file));
      this.#named.set(file, named);
    }
    return named;
  }

  #resolve(name: string, from: string): string[] {
    const workspace = this.#folderOfPackage.get(name.split("/", 2).join("/"));
    if (workspace) return from.startsWith(SITE_DESCRIPTIONS) ? [] : this.within(workspace).filter(isSource);
    const app = /^apps\/[^/]+/.exec(from)?.[0];
    if (app && /^#\w/.test(name)) return this.#matching(`${app}/src/${name.slice(1)}`);
    if (/^\.\.?\/.*\w/.test(name)) return this.#matching(posix.join(posix.dirname(from), name));
    const isFromRoot = this.#topFolders.has(/^[^/]+\//.exec(name)?.[0] ?? "");
    const isOfSite = from.startsWith(SITE_DESCRIPTIONS) && !name.startsWith("scripts/");
    return isFromRoot && !isOfSite ? this.#matching(name) : [];
  }

  /** A file, with or without its extension, or a folder's sources. A `*` or a `${…}` stands for anything. */
  #matching(path: string): string[] {
    if (this.files.includes(path)) return [path];
    const pieces = path.replace(/\/$/, "").split(/\$?\{.*?(?:\}|$)|\*+\/?/);
    const pattern = pieces.map((piece) => piece.replaceAll(/[^\w/-]/g, "\\$&")).join(".*");
    const [asFile, asFolder] = [new RegExp(`^${pattern}(\\.\\w+)?$`), new RegExp(`^${pattern}/`)];
    return this.files.filter((file) => asFile.test(file) || (asFolder.test(file) && isSource(file)));
  }
}
