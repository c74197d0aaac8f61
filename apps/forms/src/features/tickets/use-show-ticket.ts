"use client";

import { useRouter } from "next/navigation";

/** Call after acting on a ticket. The bare front page shows it already, but the address may name another. */
export function useShowTicket(): (ticket: { reference: string }) => void {
  const router = useRouter();
  return ({ reference }) => {
    const wanted = `?ticket=${reference}`;
    const namesOther = location.pathname === "/" && !["", wanted].includes(location.search);
    if (namesOther) router.replace(`/${wanted}`, { scroll: false });
  };
}
