import { createHash } from "node:crypto";

const CHANNEL = "https://conda.anaconda.org/conda-forge";
const TRIES = 3;
const SILENCE_MS = 20_000;

/** An answer that a second try would not change. */
class Refusal extends Error {}

/** @param {NodeJS.ProcessEnv} env */
function channelIn(env) {
  const channel = env.WEBMCP_CONDA_MIRROR?.trim() || CHANNEL;
  if (!/^https?:\/\/[^@]+$/i.test(channel) || !URL.canParse(channel)) {
    throw new Error("WEBMCP_CONDA_MIRROR must look like https://host/conda-forge, with no password.");
  }
  return channel.replace(/\/*$/, "/");
}

/**
 * A slow line may take as long as it needs, but not a silent one.
 * @param {URL} url
 * @param {AbortSignal} cancelled
 * @param {number} silenceMs
 */
async function bytesAt(url, cancelled, silenceMs) {
  cancelled.throwIfAborted();
  const request = new AbortController();
  const cancel = () => request.abort();
  cancelled.addEventListener("abort", cancel);
  const timer = setTimeout(() => request.abort(new Error(`silent for ${silenceMs / 1000} s`)), silenceMs);
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok || !response.body) {
      const Failure = response.status >= 500 ? Error : Refusal;
      throw new Failure(`HTTP ${response.status}`);
    }
    const chunks = [];
    for await (const chunk of response.body) {
      timer.refresh();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    cancelled.removeEventListener("abort", cancel);
    cancel();
  }
}

/**
 * fetch says only "fetch failed", and keeps the reason in `cause`.
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? reasonOf(error.cause) : error.message;
}

/**
 * @param {string} reason
 * @param {NodeJS.ProcessEnv} env
 */
function hintFor(reason, env) {
  if (/certificate/i.test(reason))
    return " If a proxy signs your traffic, name its certificate in NODE_EXTRA_CA_CERTS.";
  const proxy = ["HTTPS_PROXY", "https_proxy", "npm_config_https_proxy"].find((name) => env[name]);
  return proxy
    ? ` ${proxy} is set, and this download does not use a proxy; WEBMCP_CONDA_MIRROR can name a mirror.`
    : "";
}

/**
 * One package, returned only if it has the pinned checksum.
 * @param {import("./pins.mjs").Pin} pin
 * @param {{ env: NodeJS.ProcessEnv, cancelled: AbortSignal, silenceMs?: number }} options
 */
export async function download({ path, sha256 }, { env, cancelled, silenceMs = SILENCE_MS }) {
  const url = new URL(path, channelIn(env));
  for (let tries = 1; ; tries++) {
    const bytes = await bytesAt(url, cancelled, silenceMs).catch((error) => {
      if (tries < TRIES && !(error instanceof Refusal) && !cancelled.aborted) return undefined;
      const reason = reasonOf(error);
      throw new Error(`${path} did not arrive from ${url.host} (${reason}).${hintFor(reason, env)}`);
    });
    if (!bytes) continue;
    if (createHash("sha256").update(bytes).digest("hex") === sha256) return bytes;
    throw new Error(
      `${path} from ${url.host} has the wrong checksum, so it was not used. A proxy or a Wi-Fi sign-in page may have answered.`,
    );
  }
}
