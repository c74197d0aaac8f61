import type { Metadata } from "next";
import type { ReactNode } from "react";
import { POLICY, returnRequestUrl } from "#features/returns/policy.ts";

export const metadata: Metadata = { title: "Shipping and returns" };

export default function ReturnsPage(): ReactNode {
  const request = returnRequestUrl();
  return (
    <div className="mx-auto flex max-w-2xl flex-col items-start gap-3 text-lg [&_h2]:mt-5 [&_h2]:text-2xl">
      <h1>Shipping and returns</h1>
      <h2>Shipping</h2>
      <p>{POLICY.shipping}</p>
      <h2>Changed your mind?</h2>
      <p>{POLICY.canceling}</p>
      <h2>Returns</h2>
      <p>{POLICY.returns}</p>
      {request && (
        <a href={request} className="button mt-2">
          Start a return at the support desk
        </a>
      )}
    </div>
  );
}
