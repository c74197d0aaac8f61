import { errorIf, type Rule } from "../rule.ts";
import { parametersOf, textOf, typesOf } from "../schema/walk.ts";
import { SOURCES } from "../sources.ts";
import { detailAskedIn } from "../text/intent.ts";
import { shown } from "../text/visible.ts";
import { wordsOf } from "../text/words.ts";

const SECRETS = [
  {
    what: "a password",
    asked: /\b(password|passwd|passphrase)$/,
    neededBy: /\b(sign|log) ?(in|up)|register|account|password|unlock|wi ?fi|meeting|protected|authenticat/,
  },
  {
    what: "card details",
    asked: /\b(cv[vc]2?|credit card( number)?|(?<!(gift|library|loyalty|member) )card number)$/,
    neededBy: /\b(pay|checkout|check out|purchase|buy|order|card|billing|donat|book(s a|ing))/,
  },
  {
    what: "a national identity number",
    asked: /\b(ssn|social security( number)?|passport (number|no)|national (id|insurance number))$/,
    neededBy: /\b(tax|visa|identity|flight|passenger|loan|credit|benefit|appl(y|ies|ication))/,
  },
  {
    what: "a key",
    asked: /\b((api|secret|private) key|(access|auth|session) token|seed phrase|session cookie)$/,
    neededBy: /\b(key|token|connect|integrat|authenticat|wallet)/,
  },
];

export const asksForSecret: Rule = {
  topic: "Trust and privacy",
  title: "A tool asks for a secret",
  severity: "error",
  why: "Whatever an agent sends has passed through the model, its provider and their logs.",
  fix: "Have the person type it into the page. Keep password and card fields out of a form that is a tool.",
  source: SOURCES.overParameterised,
  pattern: "least-data",
  *checkTool({ name, description, inputSchema, form }) {
    const purpose = wordsOf(`${name} ${description}`).join(" ");
    const passwords = form?.fields.filter(({ type }) => type === "password").map((field) => field.name) ?? [];
    for (const { label, name: own, schema } of parametersOf(inputSchema)) {
      const words =
        passwords.includes(own) || schema.format === "password" ? "password" : wordsOf(own).join(" ");
      const described = wordsOf(detailAskedIn(textOf(schema.description))).join(" ");
      const secret = SECRETS.find(({ asked }) => asked.test(words) || asked.test(described));
      if (!secret || schema.enum || typesOf(schema).includes("boolean")) continue;
      // In a form that the person sends, the field is there for them.
      const isNeeded = secret.neededBy.test(purpose) || form?.submitsItself === false;
      const message = `${label} asks for ${secret.what}${isNeeded ? "" : ", which nothing in its description calls for"}.`;
      yield {
        severity: errorIf(!isNeeded && secret.asked.test(words)),
        message,
        evidence: shown(schema),
        subject: label,
      };
    }
  },
};
