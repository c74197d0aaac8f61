import { query } from "./databases.ts";
import { Problem } from "./progress.ts";

const REMEDY = "Correct it, or unset it to have a server started for you.";
const UNTRUSTED =
  "(add sslrootcert=FILE with its issuer's certificate, or sslmode=no-verify on a network that you trust)";

/** libpq's modes, each with the ways that it tries, in order. node-postgres tries only one way. */
const ATTEMPTS = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  // Stricter than psql, and as node-postgres reads it: the password goes only to a server that proves its name.
  ["require", ["verify-full"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);

/** The URLs to try, in order. */
export function tlsAttempts(given: string, env: NodeJS.ProcessEnv): string[] {
  const url = new URL(given);
  const settings = url.searchParams;
  // These two are node-postgres's own spellings.
  if (settings.get("sslmode") === "no-verify" || (settings.has("ssl") && !settings.has("sslmode"))) {
    return [given];
  }
  const rootCertificate = settings.get("sslrootcert") || env.PGSSLROOTCERT;
  const trustsSystem = rootCertificate === "system";
  if (rootCertificate && !trustsSystem) settings.set("sslrootcert", rootCertificate);
  else settings.delete("sslrootcert");

  const mode = settings.get("sslmode") || env.PGSSLMODE || (trustsSystem ? "verify-full" : "prefer");
  const attempts = ATTEMPTS.get(mode.trim().toLowerCase());
  if (!attempts) {
    throw new Problem(`DATABASE_URL's sslmode must be one of ${[...ATTEMPTS.keys()].join(", ")}. ${REMEDY}`);
  }
  if (trustsSystem && attempts[0] !== "verify-full") {
    throw new Problem(`With sslrootcert=system, DATABASE_URL's sslmode must be verify-full. ${REMEDY}`);
  }
  settings.set("uselibpqcompat", "true");
  return attempts.map((attempt) => {
    settings.set("sslmode", attempt);
    return url.href;
  });
}

/** A password such as 12/34 ends the host early, and its first part would then be shown as the port. */
function isWellFormed(given: string): boolean {
  const url = URL.parse(given);
  if (!url || !/^postgres(ql)?:\/\//.test(given)) return false;
  return !`${url.pathname}${url.hash}${url.search.split("=")[0]}`.includes("@");
}

/** Connects once, and gives the URL with the sslmode that worked, so that every site connects alike. */
export async function checkGivenServer(given: string): Promise<string> {
  if (!isWellFormed(given)) {
    throw new Problem(
      "DATABASE_URL must look like postgres://user:password@host:5432/postgres, " +
        `with any / ? or # in the password written as %2F, %3F or %23. ${REMEDY}`,
    );
  }
  const attempts = tlsAttempts(given, process.env);
  const reasons = new Set<string>();
  for (const url of attempts) {
    try {
      await query(url, "select 1");
      return url;
    } catch (error) {
      const { message, code = "", syscall } = error as NodeJS.ErrnoException;
      // Beside the reason why the other way failed, this one would only mislead.
      if (attempts.length > 1 && message.includes("does not support SSL")) continue;
      reasons.add(/CERT|SIGNATURE/.test(code) ? `${message} ${UNTRUSTED}` : message || code);
      if (syscall === "connect" || syscall === "getaddrinfo" || message.includes("timeout")) break;
    }
  }
  throw new Problem(`DATABASE_URL (${new URL(given).host}) failed: ${[...reasons].join("; ")}. ${REMEDY}`);
}
