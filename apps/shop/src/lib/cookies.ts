import { visitorCookie } from "@webmcp-reference/site-kit/visitor";

export const thisBrowser = visitorCookie("shop_visitor");
export const TOKEN_COOKIE = "shop_token";
/** Opens the account's cart, which is the same on every device. */
export const ACCOUNT_CART_COOKIE = "shop_account_cart";
/** The ids of the products whose Wishlist button a guest has pressed. */
export const WISHES_COOKIE = "shop_wishes";
