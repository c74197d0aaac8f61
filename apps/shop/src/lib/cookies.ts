export const VISITOR_COOKIE = "shop_visitor";
export const TOKEN_COOKIE = "shop_token";
export const SESSION_DAYS = 30;

export function isVisitorId(value: string | undefined): value is string {
  return /^[\da-f-]{36}$/.test(value ?? "");
}
