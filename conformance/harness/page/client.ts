// Runs in every document of a rule.
import { connect, settings } from "./connection.ts";
import { adapt } from "./dialect.ts";
import { page } from "./page.ts";
import { patience } from "./waiting.ts";

patience.ms = settings.patienceMs;
adapt(page, settings.dialect);
Reflect.set(window, "conformancePage", page);

// Not before pageshow: a navigation that starts during load replaces the history entry.
addEventListener("pageshow", (event) => connect(event.persisted ? "restored" : "loaded"));
if (document.readyState === "complete") connect("loaded");
