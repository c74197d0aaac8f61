import { visitorCookie } from "@webmcp-reference/site-kit/visitor";

export const thisBrowser = visitorCookie("shop_visitor");
export const TOKEN_COOKIE = "shop_token";
