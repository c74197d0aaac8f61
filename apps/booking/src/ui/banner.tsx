import type { ReactNode } from "react";
import { Bicycle } from "./bicycle.tsx";

export function Banner({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="blueprint -mb-10 pb-10 text-white">
      <div className="column flex items-center justify-between gap-8 py-5">
        <div>
          <h1 className="display text-4xl sm:text-5xl">{title}</h1>
          <p className="mt-2 max-w-3xl text-mist">{children}</p>
        </div>
        <Bicycle className="hidden h-28 shrink-0 text-mist sm:block" />
      </div>
    </div>
  );
}
