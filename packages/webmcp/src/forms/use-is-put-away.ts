"use client";

import { useEffect, useState } from "react";

/** True inside a hidden `<Activity>`, where Next.js keeps the pages that were left. Their forms stay in the document. */
export function useIsPutAway(): boolean {
  const [isPutAway, setPutAway] = useState(false);
  useEffect(() => {
    setPutAway(false);
    return () => setPutAway(true);
  }, []);
  return isPutAway;
}
