import type { Screen } from "../page/screen.ts";

const ANSWERS = /^\W*(approve|confirm|allow|accept|yes|decline|deny|reject|no|not now)\b/i;
/** A progress dialog has one of these, and asks nothing. */
const ONLY_STOPS = /^\P{L}*(cancel|close|stop|abort|dismiss|x)?\P{L}*$/iu;

export const offersChoice = ({ newButtons }: Screen): boolean =>
  newButtons.some((label) => !ONLY_STOPS.test(label));

/** The words with which the page asks the person to decide, in a dialog or beside buttons such as Approve. */
export function questionOn(screen: Screen | undefined): string | undefined {
  if (screen?.dialog !== undefined && offersChoice(screen)) return screen.dialog;
  return screen?.newButtons.some((label) => ANSWERS.test(label)) ? screen.newButtons.join(", ") : undefined;
}
