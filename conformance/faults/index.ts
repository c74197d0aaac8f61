import { CANCELLATION_FAULTS } from "./cancellation.ts";
import { DISCOVERY_FAULTS } from "./discovery.ts";
import { EDGE_FAULTS } from "./edges.ts";
import { EVENT_FAULTS } from "./events.ts";
import { EXECUTION_FAULTS } from "./execution.ts";
import type { Fault } from "./fault.ts";
import { FORM_FAULTS } from "./forms.ts";
import { LIFECYCLE_FAULTS } from "./lifecycle.ts";
import { MENDED_FAULTS } from "./mended.ts";
import { ORIGIN_FAULTS } from "./origins.ts";
import { REGISTRATION_FAULTS } from "./registration.ts";
import { SURFACE_FAULTS } from "./surface.ts";

export const FAULTS: Fault[] = [
  ...SURFACE_FAULTS,
  ...REGISTRATION_FAULTS,
  ...DISCOVERY_FAULTS,
  ...EXECUTION_FAULTS,
  ...CANCELLATION_FAULTS,
  ...EVENT_FAULTS,
  ...LIFECYCLE_FAULTS,
  ...ORIGIN_FAULTS,
  ...FORM_FAULTS,
  ...EDGE_FAULTS,
  ...MENDED_FAULTS,
];
