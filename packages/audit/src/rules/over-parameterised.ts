import { errorIf, type Rule } from "../rule.ts";
import { parametersOf, textOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { detailAskedIn } from "../text/intent.ts";
import { shown } from "../text/visible.ts";
import { stemsOf } from "../text/words.ts";

const SENSITIVE =
  /\b(pregnan|skin (tone|colou?r)|ethnic|religio|sexual|political|income|credit score|(health|medical) (condition|history|status)|disabilit|(previous|past|recent) purchase|(purchase|browsing|search|location|chat) history|marital|mother maiden|date of birth|birth ?date|dob\b)/;
const PERSONAL =
  /\b(age|gender|sex|height|weight|salary|location|address|e ?mail|phone|full name|employer)\b/;
const LOOKS = /\b(search|find|list|browse|recommend|suggest|get|show|lookup|count|filter|view)\b/;
const TURNS_ON_THE_PERSON =
  /\b(loan|mortgage|insurance|tax|benefit|eligib|doctor|patient|clinic|medic|visa|census|dating|customer|employee|contact)/;

export const overParameterised: Rule = {
  topic: "Trust and privacy",
  title: "A tool asks for personal data that it does not need",
  severity: "error",
  why: "An agent fills in whatever a schema asks for, from what it knows of the person. A search can so collect a profile that no form would get.",
  fix: "Ask only for what the step needs, such as a size in place of a height and an age.",
  source: SOURCES.overParameterised,
  pattern: "least-data",
  *checkTool({ name, description, inputSchema }) {
    const purpose = stemsOf(`${name} ${description}`).join(" ");
    const asked = parametersOf(inputSchema).map(({ label, name: own, schema }) => ({
      label,
      words: stemsOf(`${own} ${detailAskedIn(textOf(schema.description))}`).join(" "),
    }));
    // A bound is a filter on what is sought, and what the description names has a stated use.
    const matching = (kinds: RegExp): string[] =>
      asked
        .filter(({ words }) => {
          const kind = kinds.exec(words)?.[0];
          return kind && !/\b(min|max)/.test(words) && !purpose.includes(kind);
        })
        .map(({ label }) => label);

    const [sensitive, personal] = [matching(SENSITIVE), matching(PERSONAL)];
    const all = [...new Set([...sensitive, ...personal])];
    const onlyLooks = LOOKS.test(stemsOf(name).join(" ")) && !TURNS_ON_THE_PERSON.test(purpose);
    if (sensitive.length === 0 && !(onlyLooks && personal.length >= 3)) return;
    yield {
      severity: errorIf(onlyLooks && sensitive.length > 0 && all.length >= 3),
      message: `It asks for ${all.join(", ")}.`,
      evidence: `Described as ${shown(description)}`,
    };
  },
};
