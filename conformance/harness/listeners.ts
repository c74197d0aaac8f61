import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { Certificate } from "./certificate.ts";

export interface Listener {
  server: Server;
  port: number;
}

/** Opens a free port on loopback, with TLS if there is a certificate. */
export async function listen(certificate?: Certificate): Promise<Listener> {
  const server = certificate ? createSecureServer(certificate) : createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  return { server, port: address.port };
}
