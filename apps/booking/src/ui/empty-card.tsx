import type { ReactNode } from "react";
import { Bicycle } from "./bicycle.tsx";

export function EmptyCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="card grid justify-items-center gap-4 px-6 py-12 text-center">
      <Bicycle className="h-28 text-steel" />
      <h2 className="display text-2xl">{title}</h2>
      {children}
    </div>
  );
}
