import { makeCertificate } from "./certificate.ts";
import { INSECURE_HOST, loopbackOrigins } from "./hosts.ts";
import { listen } from "./listeners.ts";
import { TestServer, type Timing } from "./server.ts";

/** The origins that rules use: ports of localhost, 127.0.0.1 as another site, and one insecure host. */
export async function startRuleServer(timing: Timing, https: boolean): Promise<TestServer> {
  const hosts = ["localhost", "127.0.0.1"];
  const certificate = https ? await makeCertificate(hosts) : undefined;
  const trustworthy = await Promise.all(Array.from({ length: 5 }, () => listen(certificate)));
  const plain = await listen();
  const origin = (index: number, host: string): string =>
    `${https ? "https" : "http"}://${host}:${trustworthy[index]?.port}`;
  return TestServer.start({
    listeners: [...trustworthy, plain],
    timing,
    origins: { ...loopbackOrigins(origin), insecure: `http://${INSECURE_HOST}:${plain.port}` },
    trust: certificate && {
      cert: certificate.cert,
      authorities: hosts.flatMap((host) => trustworthy.map(({ port }) => `${host}:${port}`)),
    },
  });
}
