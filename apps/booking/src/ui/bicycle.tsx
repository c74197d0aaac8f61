import type { ReactNode } from "react";

const SPOKE_ANGLES = Array.from({ length: 9 }, (_, index) => index * 20);

function Wheel({ x }: { x: number }): ReactNode {
  return (
    <g transform={`translate(${x} 118)`}>
      <circle r="56" strokeWidth="5" />
      <circle r="49" />
      {SPOKE_ANGLES.map((angle) => (
        <path key={angle} d="M-49 0H49" transform={`rotate(${angle})`} opacity="0.4" />
      ))}
    </g>
  );
}

/** Drawn in the text colour, with an orange frame. */
export function Bicycle({ className }: { className: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 320 180"
      aria-hidden
      className={className}
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <Wheel x={66} />
      <Wheel x={252} />
      <path d="M66 111l76 1M66 125l76 15" strokeWidth="1.5" strokeDasharray="3 3" />
      <path
        d="M66 118l76 8-25-80zM117 46l105-4 6 20-86 64M222 42l18 58q4 12 12 18"
        className="stroke-orange"
        strokeWidth="6"
      />
      <path d="M116 42l-5-16M221 38l-3-11 22-4h10c16 2 14 24-6 24M142 126l14 24m-7 0h15" strokeWidth="4" />
      <path d="M95 22q10 4 38 2" strokeWidth="7" />
      <circle cx="142" cy="126" r="14" strokeWidth="3" />
      <circle cx="66" cy="118" r="7" strokeWidth="3" />
      <circle cx="252" cy="118" r="3" strokeWidth="3" />
    </svg>
  );
}
