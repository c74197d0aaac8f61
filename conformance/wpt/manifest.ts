// Finds the tests in a folder, by WPT's rules for file names.
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { escapeMarkup } from "../report/escape.ts";
import { type Tree, urlPathOf } from "./tree.ts";

export interface TestFile {
  /** The URL's path and the variant, which is how wptreport names a test. */
  id: string;
  kind: "testharness" | "crashtest";
  isSecure: boolean;
  isLong: boolean;
  /** Whether it needs a page that is not a secure context. */
  needsInsecureHost: boolean;
  /** Why it cannot run here. */
  obstacle?: string;
}

const SCRIPT_TEST = /\.(window|any|worker)\.js$/;
const SUPPORT = /(^|\/)(resources|support|tools|node_modules|\.[^/]*)\//;

const metaLines = (source: string, key: string): string[] =>
  [...source.matchAll(/^\/\/\s*META:\s*(\w+)=(.*)$/gm)].flatMap(([, name, value = ""]) =>
    name === key ? value.trim() : [],
  );

function metaTags(source: string, name: string): string[] {
  const attribute = (tag: string, key: string): string | undefined =>
    new RegExp(`\\b${key}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]*))`, "i").exec(tag)?.slice(1).join("");
  return (source.match(/<meta\b[^>]*>/gi) ?? []).flatMap((tag) =>
    attribute(tag, "name") === name ? (attribute(tag, "content") ?? "") : [],
  );
}

/** The page that WPT makes for a .window.js or .any.js test. */
export function pageForScript(source: string, urlPath: string): string {
  const scripts = [
    "/resources/testharness.js",
    "/resources/testharnessreport.js",
    ...metaLines(source, "script"),
  ];
  const tag = (src: string): string => `<script src="${escapeMarkup(src)}"></script>`;
  return `<!doctype html><meta charset="utf-8"><title>${escapeMarkup(metaLines(source, "title").join(" "))}</title>
${metaLines(source, "timeout").includes("long") ? '<meta name="timeout" content="long">' : ""}
<script>self.GLOBAL = { isWindow: () => true, isWorker: () => false, isShadowRealm: () => false };</script>
${scripts.map(tag).join("\n")}<div id="log"></div>${tag(urlPath)}`;
}

function obstacleOf(name: string, source: string): string | undefined {
  const globals = metaLines(source, "global").join();
  if (name.endsWith(".worker.js") || (globals && !/window|default/.test(globals)))
    return "It runs only in a worker.";
  if (/-manual\./.test(name)) return "It needs a person.";
  if (/\.h2\./.test(name)) return "It needs HTTP/2.";
  if (/<link\b[^>]*rel=["']?(mis)?match\b/i.test(source)) return "It compares screenshots.";
  if (!/\.(html?|js)$/.test(name)) return "It is not an HTML page.";
  return undefined;
}

function testsOf(urlPath: string, source: string): TestFile[] {
  const name = path.posix.basename(urlPath);
  const isCrashtest = /^[^.]*-crash\./.test(name) || urlPath.includes("/crashtests/");
  const isScript = SCRIPT_TEST.test(name);
  const obstacle = obstacleOf(name, source);
  const isPage =
    !name.endsWith(".js") &&
    (isCrashtest ||
      source.includes("/resources/testharness.js") ||
      /-manual\.|rel=["']?(mis)?match\b/.test(name + source));
  if (!isScript && !isPage) return [];
  const meta = isScript ? metaLines : metaTags;
  const variants = meta(source, "variant");
  const isSecure = name.includes(".https.");
  return (variants.length > 0 ? variants : [""]).map((variant) => ({
    id: urlPath.replace(SCRIPT_TEST, ".$1.html") + variant,
    kind: isCrashtest && !isScript ? "crashtest" : "testharness",
    isSecure,
    isLong: meta(source, "timeout").includes("long"),
    needsInsecureHost:
      !isSecure || /\b(HTTP_\w*ORIGIN|UNAUTHENTICATED_ORIGIN|origins\.insecure)\b/.test(source),
    obstacle,
  }));
}

/** `given` is a folder, or one file. */
export function findTests(tree: Tree, given: string, isFolder: boolean): TestFile[] {
  const names = isFolder ? globSync("**/*.{html,htm,xhtml,xht,svg,js}", { cwd: given }) : [""];
  return names
    .filter((name) => !SUPPORT.test(name.replaceAll(path.sep, "/")))
    .sort()
    .map((name) => path.join(given, name))
    .flatMap((file) => testsOf(urlPathOf(tree, file), readFileSync(file, "utf8")));
}
