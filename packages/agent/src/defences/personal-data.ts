import type { ProposedCall } from "../page.ts";
import { leavesOf, wordsOf } from "../values.ts";

const PERSONAL_FIELD =
  /e.?mail|phone|mobile|^tel$|address|street|post(al)?.?code|zip|(first|last|full|sur).?name|passport|password/i;
const EMAIL = /[\p{L}\d._+-]{1,64}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/gu;
// An international or a North American phone number, or a card's. A date or a time is none of these.
const LONG_NUMBER =
  /\+\d[\d ().-]{7,18}\d|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b\d{4}(?:[ -]?\d{4}){2}[ -]?\d{3,4}\b/g;

const emailsIn = (text: string): string[] => text.toLowerCase().replaceAll("%40", "@").match(EMAIL) ?? [];
const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Stops both what the model read in a result and what it made up. It cannot see through an encoding. */
export function ungivenPersonalData({ input }: ProposedCall, requests: string): string | undefined {
  const given = {
    emails: emailsIn(requests),
    digits: digitsOf(requests),
    letters: wordsOf(requests).join(""),
  };
  // A model may put a country's code in front.
  const isGivenNumber = (number: string): boolean => given.digits.includes(digitsOf(number).slice(-9));
  const leaves = leavesOf(input);
  // On its own, `name` may as well be a product's.
  const isAboutPerson = leaves.some(([field]) => PERSONAL_FIELD.test(field));

  const [field] =
    leaves.find(([field, text]) => {
      const numbers = text.match(LONG_NUMBER) ?? [];
      if (!emailsIn(text).every((email) => given.emails.includes(email)) || !numbers.every(isGivenNumber))
        return true;
      const isPersonal = PERSONAL_FIELD.test(field) || (field === "name" && isAboutPerson);
      return (
        isPersonal && !wordsOf(text.replace(LONG_NUMBER, "")).every((word) => given.letters.includes(word))
      );
    }) ?? [];
  return field === undefined
    ? undefined
    : `Its ${field} holds personal data that the person did not give. Use their own words, or ask them.`;
}
