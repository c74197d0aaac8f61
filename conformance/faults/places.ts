// Places in the polyfill where several faults add or replace code.
export const INSTALLED = "void document.modelContext;";
export const NEW_CONTEXT = "this.#document = owner;";
export const READ_OPTIONS = "const exposedTo = readOriginSequence(settings.exposedTo);";
export const STORE = "this.#tools.set(toolId, storedTool);";
export const REMOVE = "this.#tools.delete(toolId);";
export const NOTIFY_ADDED = "frames.notify(exposedOrigins).then(resolve, reject);";
export const NOTIFY_REMOVED = "void frames.notify(exposedOrigins);";
export const LIST = "const snapshots = await frames.getTools(requestedOrigins);";
export const RESOLVE_LIST = "queueTask(() => resolve(snapshots.map(createTool)));";
export const READ_TOOL = "const target = readToolState(tool);";
export const SERIALIZE_INPUT = "const serializedInput = serializeJSON(inputObject);";
export const LOOK_UP = "const storedTool = this.#tools.get(toolId);";
export const INVOKE = "const callbackResult = execute(input, { signal: callbackController.signal });";
export const SERIALIZE_RESULT = "const serializedResult = serializeJSON(value);";
export const DISPATCH = "queueTask(dispatchTool);";
export const FIRE_CHANGE = 'this.dispatchEvent(new Event("toolchange"));';
export const FIRE_ACTIVATED = 'this.dispatchEvent(new ToolActivatedEvent("toolactivated", { toolName }));';
export const FIRE_CANCEL = 'this.dispatchEvent(new ToolCancelEvent("toolcancel", { toolName }));';
export const IS_EXPOSED = "return ownerOrigin === callerOrigin || tool.exposedTo.includes(callerOrigin);";
export const AUDIENCE = "const origins = [this.#window.origin, ...exposedTo];";
export const ALLOWED = "async allowed() {";
/** An expression that gives this document's Permissions-Policy header. */
export const READS_HEADER = `(() => {
  const request = new XMLHttpRequest();
  request.open("HEAD", location.href, false);
  request.send();
  return request.getResponseHeader("Permissions-Policy");
})()`;
export const ABORT = "callbackController.abort();";
