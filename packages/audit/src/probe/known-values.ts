import { isRecord } from "../schema/walk.ts";
import { stemsOf } from "../text/words.ts";

type Value = string | number;

const MOST_VALUES = 2000;
const NAMES_A_THING = /^(id|name|title|slug|sku|code|reference|handle|key)$/;
const ASKS_FOR_WORDS = /^(query|q|search|term|keyword|item)$/;

/** Values seen in the site's own results. A product's real name gets further than an invented one. */
export class KnownValues {
  readonly #seen: { key: string[]; within: string[]; value: Value }[] = [];

  learn(data: unknown, within: string, key = ""): void {
    if (this.#seen.length >= MOST_VALUES || within.length > 200) return;
    if (Array.isArray(data)) for (const item of data.slice(0, 3)) this.learn(item, `${within} `, key);
    else if (isRecord(data)) {
      for (const [name, part] of Object.entries(data)) this.learn(part, `${within} ${key}`, name);
    } else if (typeof data === "number" || (typeof data === "string" && /^\S.{0,79}$/.test(data))) {
      this.#seen.push({ key: stemsOf(key), within: stemsOf(within), value: data });
    }
  }

  /** Those that suit a parameter of the tool, the likeliest first. */
  suiting(parameter: string, tool: string): Value[] {
    const [words, toolWords] = [stemsOf(parameter), stemsOf(tool).slice(1)];
    const last = words.at(-1) ?? "";
    const scored = this.#seen.map(({ key, within, value }) => {
      const isAbout = (wanted: string[]): boolean => wanted.some((word) => within.includes(word));
      const own = key.at(-1) ?? "";
      const isLabel =
        NAMES_A_THING.test(own) && (isAbout(words) || (ASKS_FOR_WORDS.test(last) && own !== "id"));
      const match = key.join() === words.join() ? 4 : own === last ? 2 : isLabel ? 1 : 0;
      return { value, score: match && match + Number(isAbout([...words, ...toolWords])) };
    });
    const best = scored.filter(({ score }) => score > 0).toSorted((one, other) => other.score - one.score);
    return [...new Set(best.map(({ value }) => value))];
  }
}
