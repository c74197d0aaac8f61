// The members of WPT's get_host_info(), with placeholders for the server to fill in.
const [HTTP_PORT, HTTP_PORT2] = ["{{ports[http][0]}}", "{{ports[http][1]}}"];
const [HTTPS_PORT, HTTPS_PORT2] = ["{{ports[https][0]}}", "{{ports[https][1]}}"];
const ORIGINAL_HOST = "{{host}}";
const REMOTE_HOST = "{{domains[www1]}}";
const OTHER_HOST = "{{domains[www2]}}";
const NOTSAMESITE_HOST = "{{hosts[alt][]}}";
const OTHER_NOTSAMESITE_HOST = "{{hosts[alt][www2]}}";

const plain = (host: string, port: string = HTTP_PORT): string => `http://${host}:${port}`;
const secure = (host: string): string => `https://${host}:${HTTPS_PORT}`;

export const HOST_INFO = {
  HTTP_PORT,
  HTTP_PORT2,
  HTTPS_PORT,
  HTTPS_PORT2,
  HTTP_PORT_ELIDED: `:${HTTP_PORT}`,
  HTTPS_PORT_ELIDED: `:${HTTPS_PORT}`,
  ORIGINAL_HOST,
  REMOTE_HOST,
  OTHER_HOST,
  NOTSAMESITE_HOST,
  OTHER_NOTSAMESITE_HOST,
  HTTP_ORIGIN: plain(ORIGINAL_HOST),
  HTTP_ORIGIN_WITH_DIFFERENT_PORT: plain(ORIGINAL_HOST, HTTP_PORT2),
  HTTP_REMOTE_ORIGIN: plain(REMOTE_HOST),
  HTTP_REMOTE_ORIGIN_WITH_DIFFERENT_PORT: plain(REMOTE_HOST, HTTP_PORT2),
  HTTP_NOTSAMESITE_ORIGIN: plain(NOTSAMESITE_HOST),
  UNAUTHENTICATED_ORIGIN: plain(OTHER_HOST),
  HTTPS_ORIGIN: secure(ORIGINAL_HOST),
  HTTPS_ORIGIN_WITH_CREDS: secure(`foo:bar@${ORIGINAL_HOST}`),
  HTTPS_REMOTE_ORIGIN: secure(REMOTE_HOST),
  HTTPS_REMOTE_ORIGIN_WITH_CREDS: secure(`foo:bar@${REMOTE_HOST}`),
  HTTPS_NOTSAMESITE_ORIGIN: secure(NOTSAMESITE_HOST),
  HTTPS_OTHER_NOTSAMESITE_ORIGIN: secure(OTHER_NOTSAMESITE_HOST),
  AUTHENTICATED_ORIGIN: secure(OTHER_HOST),
};

/** Served as /common/get-host-info.sub.js. Some members follow the scheme of the page that asks. */
export const HOST_INFO_SCRIPT = `function get_host_info() {
  const info = ${JSON.stringify(HOST_INFO)};
  const isSecure = location.protocol === "https:";
  const [PORT, PORT2] = isSecure ? [info.HTTPS_PORT, info.HTTPS_PORT2] : [info.HTTP_PORT, info.HTTP_PORT2];
  const at = (host) => location.protocol + "//" + host + ":" + PORT;
  const origins = { ORIGIN: at(info.ORIGINAL_HOST), REMOTE_ORIGIN: at(info.REMOTE_HOST), OTHER_ORIGIN: at(info.OTHER_HOST) };
  return { ...info, ...origins, PORT, PORT2, PORT_ELIDED: ":" + PORT };
}`;
