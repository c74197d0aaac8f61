import { hash } from "node:crypto";
import type { APIRequestContext } from "@playwright/test";
import { sql } from "./medusa.ts";

/** The newest cart of whoever holds this client's cookies. */
export async function cartIdOf(client: APIRequestContext): Promise<string | undefined> {
  const { value } = (await client.storageState()).cookies.find(({ name }) => name === "shop_visitor")!;
  const [newest] = await sql(
    "select cart_id from visitor_cart where visitor = $1 order by created_at desc",
    hash("sha256", value),
  );
  return newest?.cart_id;
}

export async function storedQuantities(client: APIRequestContext): Promise<number[]> {
  const lines = await sql(
    "select quantity from cart_line_item where cart_id = $1 and deleted_at is null order by id",
    await cartIdOf(client),
  );
  return lines.map(({ quantity }) => quantity);
}
