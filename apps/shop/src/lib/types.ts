export interface Variant {
  id: string;
  title: string;
  picture: string | null;
  price: number;
  /** Units that can be bought now, or null when there is no limit. */
  available: number | null;
  inStock: boolean;
  /** There is none on the shelf, but it can be ordered. */
  isBackordered: boolean;
}

export type VariantsByHandle = Record<string, Variant[]>;

export interface Category {
  handle: string;
  name: string;
  rank: number;
}

export interface Product {
  id: string;
  handle: string;
  title: string;
  subtitle: string;
  description: string;
  picture: string | null;
  categories: Category[];
  rank: number;
  /** Of the cheapest variant. */
  price: number;
  inStock: boolean;
  variants: Variant[];
  rating?: { average: number; count: number };
}

export interface Review {
  id: string;
  author: string;
  rating: number;
  title: string;
  body: string;
  date: string;
}

export interface Line {
  id: string;
  handle: string;
  title: string;
  /** Null for a product that comes in one kind only. */
  variant: string | null;
  variantId: string | null;
  picture: string | null;
  price: number;
  quantity: number;
  /** Units that can be bought, if the stock has been looked up and has a limit. */
  available?: number;
}

export interface Delivery {
  name: string;
  email: string;
  address: string;
  city: string;
  postalCode: string;
  country: string;
  shipping: string;
}

export interface ShippingOption {
  id: string;
  name: string;
  description: string;
  price: number;
}

/** What a cart and an order have in common. Amounts are in dollars. */
export interface Purchase {
  lines: Line[];
  codes: string[];
  delivery: Delivery | null;
  totals: { subtotal: number; discount: number; shipping: number; tax: number; total: number };
}

export interface Cart extends Purchase {
  /** The last code that was tried and did not apply. */
  rejectedCode: string | null;
  /** Set when the cart is empty because it has just become this order. */
  lastOrder?: number;
}

export interface OrderSummary {
  number: number;
  date: string;
  status: "processing" | "shipped" | "canceled";
  lines: Line[];
  total: number;
}

export type Order = OrderSummary & Purchase;

export interface Progress {
  /** The name of the shipping option. */
  shipping?: string;
  /** The day that the last parcel left. */
  shippedOn?: string;
}

export type TrackedOrder = OrderSummary & Progress;

export interface Customer {
  name: string;
  email: string;
  /** Product ids, newest first. */
  wishlist: string[];
}

/** A member is absent when Medusa could not say, which is not the same as "empty" or "signed out". */
export interface Shopper {
  cart?: Cart;
  customer?: Customer | null;
}
