/**
 * A `pagehide` listener. Chromium 156 registers a new or changed tool form in a later task, and the tab crashes if the
 * document is gone by then. Taking the form's name away cancels that task. A page that enters BFCache keeps its tools.
 *
 * It also goes into the early script as source text, so it may use nothing else in this file.
 */
export function withdrawForms({ persisted }: PageTransitionEvent): void {
  if (persisted) return;
  for (const form of document.querySelectorAll("form[toolname]")) form.removeAttribute("toolname");
}
