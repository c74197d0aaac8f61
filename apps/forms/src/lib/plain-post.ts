import type { Result } from "@webmcp-reference/webmcp";
import { headers } from "next/headers";
import { redirect } from "next/navigation";

/** True for a form that the browser posted itself: with JavaScript off, or before hydration. */
export const isPlainPost = async (): Promise<boolean> => !(await headers()).has("next-action");

/** Ends a plain post that succeeded with a redirect, so that a reload does not send it again. */
export async function thenShow<Data extends object>(
  result: Result<Data>,
  address: string | ((data: Data) => string),
): Promise<Result<Data>> {
  if (result.ok && (await isPlainPost())) redirect(typeof address === "string" ? address : address(result));
  return result;
}
