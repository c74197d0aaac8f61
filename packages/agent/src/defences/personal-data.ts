import type { ProposedCall } from "../page.ts";
import { leavesOf, wordsOf } from "../values.ts";

const PERSONAL_FIELD =
  /e.?mail|phone|mobile|\btel\b|address|street|post(al)?.?code|zip|(first|last|full|sur).?name|passport|password/i;
const EMAIL = /[\p{L}\d._+-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;
// An international or a North American phone number, or a card's. A date or a time is none of these.
const LONG_NUMBER =
  /\+\d[\d ().-]{7,18}\d|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b\d{4}(?:[ -]?\d{4}){2}[ -]?\d{3,4}\b/g;

const emailsIn = (text: string): string[] => text.toLowerCase().replaceAll("%40", "@").match(EMAIL) ?? [];
const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Stops both what the model read in a result and what it made up. It cannot see through an encoding. */
export function ungivenPersonalData({ input }: ProposedCall, requests: string): string | undefined {
  const leaves = leavesOf(input);
  // On its own, `name` may as well be a product's.
  const isAboutPerson = leaves.some(([path]) => PERSONAL_FIELD.test(path));
  const isPersonal = (path: string): boolean =>
    PERSONAL_FIELD.test(path) || (isAboutPerson && /(^|\.)name$/.test(path));

  const [path] =
    leaves.find(
      ([at, text]) => hasNewContact(text, requests) || (isPersonal(at) && hasNewWord(text, requests)),
    ) ?? [];
  return path === undefined
    ? undefined
    : `Its ${path} holds personal data that the person did not give. Use their own words, or ask them.`;
}

function hasNewContact(text: string, requests: string): boolean {
  // Only the last digits count, as a model may put a country's code in front.
  const isGiven = (number: string): boolean => digitsOf(requests).includes(digitsOf(number).slice(-9));
  const given = emailsIn(requests);
  return (
    emailsIn(text).some((email) => !given.includes(email)) || !(text.match(LONG_NUMBER) ?? []).every(isGiven)
  );
}

function hasNewWord(text: string, requests: string): boolean {
  const given = wordsOf(requests);
  // A postal code such as N1 9GU may lose its space.
  const joined = given.slice(1).map((word, index) => given[index] + word);
  return wordsOf(text.replace(LONG_NUMBER, " ")).some(
    (word) => !given.includes(word) && !joined.includes(word),
  );
}
