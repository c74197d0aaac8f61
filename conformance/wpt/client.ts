// Runs first in a test's page, and connects at once: a crash during load must not look like a hang.
import { connect } from "../harness/page/connection.ts";

document.currentScript?.remove();
connect("loaded");
