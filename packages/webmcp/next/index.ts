export { EarlyTools } from "./early-tools";
export { currentNonce } from "./nonce";
export { readSwitches } from "./switches";
