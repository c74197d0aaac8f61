import { COMMAND, DEFAULT_OUT, shownPath } from "../harness/installation.ts";
import { MAIN_TARGETS, TARGETS } from "../targets/index.ts";

export const HELP = `Usage: ${COMMAND} [command] [options]

run (the default)           Put the rules to browsers; write <target>.json, index.html, junit.xml and summary.md
  --target a,b              By default ${MAIN_TARGETS.join(" and ")}; "all" for every target
  --area a,b                Only these areas
  --rule /area/name         Only these rules
  --browser PATH            Test this build
  --browser-arg FLAG        Add a flag to its command line; may be repeated
  --https                   Serve over HTTPS, with a certificate made for the run
  --polyfill FILE           Run this classic script in every document, in place of the target's polyfill
  --rules DIR               Add your own rules
  --expectations FILE       Hold the run to your own list of known failures
  --manual                  Print a URL to open in any browser
  --out DIR                 By default ${shownPath(DEFAULT_OUT)}
  --label NAME              Name the column and its file
  --shard 2/3               Run one part of the rules
  --workers N               Browsers at a time
  --repeat N                Run N times, and fail if a graded result changes
  --timeout-multiplier N    For a slow machine or a debug build
  --update                  Rewrite the expectations to match this run
  --verbose                 Print every result

accept PATH                 Make the results in a file or folder the expected ones
export DIR                  Write the rules as web-platform-tests files. Takes --area, --rule and --rules
repro RULE-ID [--out DIR]   Write a standalone reproduction and REPORT.md. Takes --target, --browser and --polyfill
wpt DIR                     Run a folder of WPT-style files, and write wptreport. Takes the same, and --out
report [PATH...]            Make one matrix of results files or folders, by default the recorded ones. Takes --out
compare BEFORE AFTER        List what changed between two results files or folders; 1 if one is worse or missing
faults [NAME...]            Run the deliberately faulty runtimes, and show which rules catch each
  --all-rules               Try every rule, not only those that cover the broken statement
  --update                  Record the catches for the coverage table
coverage [--update]         Map the draft to its rules; list rules not yet seen to both pass and fail

Targets: ${Object.keys(TARGETS).join(", ")}
Exit code: 0 as expected, 1 a result is not, 2 the command could not run or judged nothing`;
