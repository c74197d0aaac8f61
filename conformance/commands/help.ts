import { MAIN_TARGETS, TARGETS } from "../targets/index.ts";

/** What the person typed to get here. */
export const COMMAND = process.env.CONFORMANCE_COMMAND ?? "npm run conformance --";

export const HELP = `Usage: ${COMMAND} [command] [options]

run (the default)           Put the rules to browsers; write DIR/<target>.json and DIR/index.html
  --target a,b              By default ${MAIN_TARGETS.join(" and ")}; "all" for every target
  --area a,b                Only these areas
  --rule /area/name         Only these rules
  --browser PATH            Test this build
  --polyfill FILE           Run this classic script in every document, in place of the target's polyfill
  --manual                  Print a URL to open in any browser
  --out DIR                 By default conformance/out
  --label NAME              Name the column and its file
  --shard 2/3               Run one part of the rules
  --workers N               Browsers at a time
  --repeat N                Run N times, and fail if a graded result changes
  --timeout-multiplier N    For a slow machine or a debug build
  --update                  Rewrite the expectations to match this run
  --verbose                 Print every result

accept PATH                 Make the results in a file or folder the expected ones
report PATH... [--out DIR]  Make one matrix of results files or folders; shards are merged
compare BEFORE AFTER        List what changed between two results files or folders; 1 if one is worse or missing
faults [NAME...]            Run the deliberately faulty runtimes, and show which rules catch each
  --all-rules               Try every rule, not only those that cover the broken statement
  --update                  Record the catches for the coverage table
coverage [--update]         Map the draft to its rules; list rules not yet seen to both pass and fail

Targets: ${Object.keys(TARGETS).join(", ")}
Exit code: 0 as expected, 1 a result is not, 2 the command could not run or judged nothing`;
