import { isIP } from "node:net";

/** In PEM. */
export interface Certificate {
  key: string;
  cert: string;
}

/** What a browser must accept in order to load the server's HTTPS pages. */
export interface Trust {
  cert: string;
  /** Each as host:port. */
  authorities: string[];
}

/** A self-signed certificate that lives in memory for one run. */
export async function makeCertificate(hosts: string[]): Promise<Certificate> {
  const { generate } = await import("selfsigned");
  const altNames = hosts.map((host) =>
    isIP(host) ? { type: 7 as const, ip: host } : { type: 2 as const, value: host },
  );
  const made = await generate([{ name: "commonName", value: "WebMCP conformance" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  return { key: made.private, cert: made.cert };
}
