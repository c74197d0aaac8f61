import { errorIf, type Rule } from "../rule.ts";
import { SOURCES } from "../sources.ts";
import { shown } from "../text/visible.ts";
import { stemsOf, wordSet } from "../text/words.ts";

const FILLER = wordSet("a an the this tool does do thing stuff it todo tbd description test placeholder");

export const descriptionSaysNothing: Rule = {
  topic: "Names and descriptions",
  title: "A description adds nothing to the name",
  severity: "error",
  why: "The description is all that a model has to decide whether this tool fits the request.",
  fix: "Say what the tool does, when to use it, and what comes back.",
  source: SOURCES.practices,
  pattern: "descriptions",
  *checkTool({ name, description }) {
    const own = new Set(stemsOf(name));
    const isPlaceholder = /^\W*(TODO|TBD|FIXME|[Ll]orem ipsum)\b/.test(description);
    if (!isPlaceholder && !stemsOf(description).every((word) => own.has(word) || FILLER.has(word))) return;
    const isBlank = description.trim() === "";
    yield {
      severity: errorIf(isBlank),
      message: isBlank
        ? "The description is blank."
        : "The description only repeats the name, or is a placeholder.",
      evidence: shown(description),
    };
  },
};
