import { NARROW } from "../panel/dock.ts";

export const CHAT_CSS = `
.bar { display: flex; gap: .3em; padding: .45em .8em; border-bottom: 1px solid var(--line) }
.bar button { flex: auto; padding: .2em .3em; border-radius: 1em; color: var(--soft); font-size: .85em; white-space: nowrap }
.bar [aria-current=true] { border-color: var(--blue); background: var(--card); color: var(--text) }
.banner { padding: .2em .95em; background: var(--tone); color: var(--ink); font-size: .85em; font-weight: 650 }

h3.title { font-size: 1em }
.said { justify-self: end; max-width: 92%; border-radius: .9em .9em .15em .9em; white-space: pre-wrap }
.reply p { white-space: pre-wrap }
.reply .badge { margin-right: .5em }
.call.step { gap: .35em; color: var(--text) }
.stopped { color: var(--amber); font-size: .9em }
.call summary { color: var(--soft); font-size: .85em }
details[open] > summary { margin-bottom: .3em }
.latest { scroll-margin: .8em }
.practice { padding: .5em; border-radius: .4em; background: var(--ink); font-size: .9em }
.practice pre { background: var(--card) }
.defence > .line { flex-wrap: nowrap; align-items: center }
.defence > .line label { flex: 1; font-weight: 650; cursor: pointer }
.defence > .line button { flex: none; padding-block: .15em; font-size: .85em }
.defence.off { box-shadow: inset 0 0 0 2px var(--red) }
input[role=switch] {
  appearance: none; width: 2.1em; height: 1.2em; padding: 0; border-radius: 1em; cursor: pointer;
  background: radial-gradient(circle closest-side, var(--soft) 72%, #0000 78%) left / 1.1em 100% no-repeat var(--ink);
}
input[role=switch]:checked {
  border-color: var(--green);
  background: radial-gradient(circle closest-side, var(--ink) 72%, #0000 78%) right / 1.1em 100% no-repeat var(--green);
}
@media (forced-colors: active) { input[role=switch] { appearance: auto } }
:is(input, select, textarea):disabled, button[aria-disabled=true] { opacity: .55; cursor: default }
::placeholder { color: var(--soft); opacity: .85 }
input.key { -webkit-text-security: disc }
input.key:placeholder-shown { -webkit-text-security: none }

footer { flex: none; max-height: 75%; overflow: auto }
footer:has(.composer) [role=status] { font-size: .85em }
footer:has(.composer) [role=status].silent { position: absolute }
.composer { display: flex; align-items: end; gap: .4em }
.composer textarea { field-sizing: content; max-height: 7.5em; resize: none }
.composer button { flex: none; min-width: 4.2em }
.question { display: grid; gap: .4em; outline: 0 }
.question pre { max-height: 9em; color: var(--text) }

@media ${NARROW} {
  .bar { padding-block: .3em }
  .question pre { max-height: 6em }
  :host([in-dialog]) :is(.bar, .banner, .composer textarea) { display: none }
  :host([in-dialog]) .composer button { flex: 1 }
  :host([in-dialog]) footer { max-height: none; align-content: safe center }
}`;

// A conversation needs more of a phone's screen than a list does.
export const CHAT_PAGE_CSS = `
@media screen and ${NARROW} {
  :root:has(webmcp-inspector[chat]:not([in-dialog])) { --webmcp-inspector-bottom: 64dvh }
}`;
