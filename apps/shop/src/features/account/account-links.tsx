"use client";

import type { ReactNode } from "react";
import { Icon } from "#ui/icon.tsx";
import { Link } from "#ui/link.tsx";
import { useShop } from "#ui/shop-context.ts";

const SIGNED_OUT = [
  { href: "/orders", icon: "parcel", label: "Orders" },
  { href: "/sign-in", icon: "person", label: "Sign in" },
] as const;
const SIGNED_IN = [
  { href: "/wishlist", icon: "heart", label: "Wishlist" },
  { href: "/orders", icon: "person", label: "Orders" },
] as const;

export function AccountLinks(): ReactNode {
  return (useShop().customer ? SIGNED_IN : SIGNED_OUT).map(({ href, icon, label }) => (
    <Link
      key={href}
      href={href}
      className="flex items-center gap-1.5 rounded-full p-2 font-medium hover:underline @xl:px-3"
    >
      <Icon name={icon} />
      <span className="@max-xl:sr-only">{label}</span>
    </Link>
  ));
}
