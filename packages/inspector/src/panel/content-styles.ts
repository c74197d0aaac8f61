export const CONTENT_CSS = `
.stack { display: grid; gap: .5em }
.card { padding: .55em .7em; border-radius: .5em; background: var(--card) }
.line { display: flex; flex-wrap: wrap; align-items: baseline; gap: .25em .5em }
.soft { color: var(--soft); font-size: .85em }
.name { font: 700 1em/1.35 var(--mono) }
.end { margin-left: auto }

.good { --tone: var(--green) }
.warn { --tone: var(--amber) }
.bad { --tone: var(--red) }
.info { --tone: var(--blue) }
.plain { --tone: var(--soft) }
.badge {
  padding: .05em .55em; border: 1px solid; border-radius: 1em;
  color: var(--tone); font-size: .75em; font-weight: 700;
}
header .badge { border: 0; background: var(--tone); color: var(--ink); font-size: .85em }
.notice { padding: .4em .7em; border-left: .25em solid var(--tone); background: var(--card); color: var(--tone) }

.tool > button { display: grid; gap: .2em; width: 100%; padding: 0; border: 0; background: none; font-weight: 400; text-align: left }
.tool:has([aria-expanded=true]) { box-shadow: inset 0 0 0 2px var(--blue) }
.description { font-size: .9em }
.signature { color: var(--blue); font: .8em/1.4 var(--mono) }
summary { cursor: pointer }
.tool .card { padding: .5em 0 0; border-top: 1px solid var(--line); border-radius: 0 }

label { display: grid; gap: .15em }
label.inline { display: flex; align-items: center; gap: .5em }
label.inline select { flex: 1 }
label.inline span { flex: none; min-width: 4em }
fieldset { border: 0 }
legend { padding: 0 }
input, select, textarea { width: 100%; padding: .3em .45em; border: 1px solid #8391a8; border-radius: .3em; background: var(--ink) }
input[type=checkbox] { flex: none; width: 1.1em; height: 1.1em; margin: 0; accent-color: var(--blue) }
select { text-overflow: ellipsis }
textarea { resize: vertical }
textarea.json { font-family: var(--mono); font-size: .85em }

pre {
  max-height: 11.5em; padding: .35em .5em; overflow: auto; border-radius: .3em; background: var(--ink);
  font: .85em/1.35 var(--mono); white-space: pre-wrap;
}
pre.input { color: var(--blue) }
.untrusted { border: 2px dashed var(--amber); border-radius: .4em }
.untrusted p { padding: .2em .6em; color: var(--amber); font-size: .8em }

.request { padding: .55em .8em; border-radius: .9em .9em .9em .15em; background: var(--text); color: var(--ink); font-weight: 550; white-space: pre-line }
.step { border-left: .25em solid var(--tone); border-radius: 0 .5em .5em 0 }
.step.plain { background: none; color: var(--soft) }
`;
