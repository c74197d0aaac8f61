import { randomUUID } from "node:crypto";
import { actionResult, builtActions, siteUrl } from "@webmcp-reference/site-checks";
import flight from "next/dist/compiled/react-server-dom-webpack/client.edge.js";

export function formData(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields))
    for (const one of [value].flat()) data.append(name, one);
  return data;
}

export const newVisitor = () => `desk_visitor=${randomUUID()}`;

export const cookieOf = async (page) =>
  (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");

/** Posts to a server action as Next's own client would, with no page, form or tool in between. */
export async function callAction(name, args, { cookie = "", url = siteUrl("forms") } = {}) {
  const { id, pages } = builtActions("forms").get(name);
  const path = pages[0].replace(/^app|\/page$/g, "");
  const response = await fetch(url + path, {
    method: "POST",
    headers: { "Next-Action": id, cookie },
    body: await flight.encodeReply(args),
  });
  return actionResult(await response.text());
}

export const post = (name, fields, options) => callAction(name, [null, formData(fields)], options);
