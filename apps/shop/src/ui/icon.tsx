import type { ReactNode } from "react";

const PATHS = {
  larch: "M12 1l5 8h-2.5l5.5 9h-6.5v5h-3v-5H4l5.5-9H7Z",
  bag: "M5 8h14l1 13H4ZM9 11V6a3 3 0 0 1 6 0v5",
  heart: "M12 20C2 13 2 7 6 5c3-1 5 1 6 3 1-2 3-4 6-3 4 2 4 8-6 15Z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM4 21c1-8 15-8 16 0",
  parcel: "M4 7l8-4 8 4v10l-8 4-8-4ZM4 7l8 4 8-4M12 11v10",
  search: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14ZM15 15l6 6",
  close: "M6 6l12 12M18 6 6 18",
};

export function Icon({
  name,
  className = "size-5",
}: {
  name: keyof typeof PATHS;
  className?: string;
}): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      aria-hidden
      fill="none"
      stroke="currentColor"
      strokeWidth={1.8}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
