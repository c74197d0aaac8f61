"use client";

import { useImperativeHandle, useState } from "react";

/** True inside a hidden `<Activity>`, where Next.js keeps the pages that were left. Their forms stay in the document. */
export function useIsPutAway(): boolean {
  const [isShown, setShown] = useState<boolean | null>(true);
  // React gives a ref null as it hides the component, and the handle again as it shows it.
  useImperativeHandle(setShown, () => true, []);
  return !isShown;
}
