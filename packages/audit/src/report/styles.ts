export const STYLES = `
:root { --night: #14122b; --line: #dedde6; --muted: #575570; --error: #b3261e; --warning: #8a5a00; --note: #4636d9; }
* { box-sizing: border-box; }
body { margin: 0; background: #fafaf7; color: var(--night); font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
header { background: var(--night); color: #fff; }
header > div, main { max-width: 62rem; margin: auto; padding: 2rem 1.25rem; }
header p { margin: 0.25rem 0; color: #c5c3e0; }
header .eyebrow { color: #c8f169; font: 600 0.75rem ui-monospace, monospace; letter-spacing: 0.12em; text-transform: uppercase; }
h1 { margin: 0.5rem 0; font-size: clamp(1.6rem, 5vw, 2.5rem); line-height: 1.15; }
h2 { margin: 2rem 0 0.75rem; }
h2:first-child { margin-top: 0; }
h3 { margin: 0.4rem 0; font-size: 1.15rem; }
a { color: var(--note); }
code, pre { font: 0.8125rem/1.5 ui-monospace, monospace; }
pre { margin: 0.4rem 0 0; padding: 0.5rem 0.75rem; border-radius: 0.4rem; background: #f1f0f6; white-space: pre-wrap; }
article, .tools { margin-bottom: 1rem; border: 1px solid var(--line); border-radius: 0.75rem; background: #fff; }
article { padding: 1rem 1.25rem; border-left: 0.3rem solid var(--level, var(--line)); }
.error { --level: var(--error); } .warning { --level: var(--warning); } .note { --level: var(--note); }
.level { margin-right: 0.5rem; padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--level); color: #fff; font-size: 0.8rem; font-weight: 600; }
article p { margin: 0.5rem 0; }
ul { margin: 0; padding: 0; list-style: none; }
article li { padding: 0.7rem 0; border-top: 1px solid var(--line); }
.quiet { color: var(--muted); font-size: 0.9rem; }
.tools > details { padding: 0.7rem 1.25rem; }
.tools > details + details { border-top: 1px solid var(--line); }
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--note); outline-offset: 2px; }
`;
