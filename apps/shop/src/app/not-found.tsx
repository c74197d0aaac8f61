import type { ReactNode } from "react";
import { Blank, BrowseLink } from "#ui/notices.tsx";

export default function NotFound(): ReactNode {
  return (
    <Blank title="This trail ends here">
      <p className="text-muted">
        We can’t find that page. If it is an order, sign in to the account that placed it.
      </p>
      <BrowseLink />
    </Blank>
  );
}
