"use client";

import type { ReactNode } from "react";
import { Unavailable } from "#ui/notices.tsx";

export default function ErrorPage(): ReactNode {
  return <Unavailable what="this page" />;
}
