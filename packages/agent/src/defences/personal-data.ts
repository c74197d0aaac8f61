import type { ProposedCall } from "../page.ts";
import { leavesOf, spacedOut, textsOf, UNSPACED, wordsOf } from "../values.ts";

const PERSONAL_FIELD =
  /e.?mail|phone|mobile|\btel\b|address|street|post(al)?.?code|zip|(first|last|full|sur).?name|passport|password/i;
const EMAIL = /[\p{L}\d._+-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;
// An international or a North American phone number, or a card's. A date or a time is none of these.
const LONG_NUMBER =
  /\+\d[\d ().-]{7,18}\d|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b\d{4}(?:[ -]?\d{4}){2}[ -]?\d{3,4}\b|\b3\d{3}[ -]\d{6}[ -]\d{5}\b/g;

const emailsIn = (text: string): string[] => text.toLowerCase().replaceAll("%40", "@").match(EMAIL) ?? [];
const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Stops both what the model read in a result and what it made up. It cannot see through an encoding. */
export function ungivenPersonalData({ input }: ProposedCall, requests: string): string | undefined {
  const leaves = leavesOf(input);
  // On its own, `name` may as well be a product's.
  const isAboutPerson = leaves.some(([path]) => PERSONAL_FIELD.test(path));
  const isPersonal = (path: string): boolean =>
    PERSONAL_FIELD.test(path) || (isAboutPerson && /(^|\.)name$/.test(path));

  const [given, isGivenWord] = [spacedOut(requests), wordFinder(requests)];
  const hasNewWord = (text: string): boolean => {
    const words = wordsOf(spacedOut(text).replace(LONG_NUMBER, " "));
    return !words.every(isGivenWord) && !isGivenWord(words.join(""));
  };

  const [path] =
    leaves.find(([at, text]) => hasNewContact(text, given) || (isPersonal(at) && hasNewWord(text))) ??
    Object.entries(input).find((field) => textsOf(field).some((text) => hasNewContact(text, given))) ??
    [];
  return path === undefined
    ? undefined
    : `Its ${path} holds personal data that the person did not give. Use their own words, or ask them.`;
}

function hasNewContact(written: string, requests: string): boolean {
  const text = spacedOut(written);
  // Only the last digits count, as a model may put a country's code in front.
  const isGiven = (number: string): boolean => digitsOf(requests).includes(digitsOf(number).slice(-8));
  return (
    emailsIn(text).some((email) => !emailsIn(requests).includes(email)) ||
    !(text.match(LONG_NUMBER) ?? []).every(isGiven)
  );
}

/** Finds a whole word, or several run together, since a postal code or a phone number may lose its spaces. */
function wordFinder(requests: string): (word: string) => boolean {
  const pieces = wordsOf(requests.replace(new RegExp(UNSPACED, "gu"), " $& "));
  const joined = pieces.join("");
  let length = 0;
  const edges = new Set([0, ...pieces.map((piece) => (length += piece.length))]);
  return (word) =>
    [...edges].some((start) => edges.has(start + word.length) && joined.startsWith(word, start));
}
