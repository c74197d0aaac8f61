import type { ReactNode } from "react";

const SPOKE_ANGLES = [0, 20, 40, 60, 80, 100, 120, 140, 160];

function Wheel({ x }: { x: number }): ReactNode {
  return (
    <g transform={`translate(${x} 196)`} stroke="#f3e9f0">
      {SPOKE_ANGLES.map((angle) => (
        <path key={angle} d="M-58 0H58" transform={`rotate(${angle})`} strokeWidth="0.8" opacity="0.6" />
      ))}
      <circle r="61" strokeWidth="6" />
    </g>
  );
}

function Larch({ x, scale }: { x: number; scale: number }): ReactNode {
  const outline = "M0-200 22-150H11L38-98H21L54-40H5V0H-5V-40H-54L-21-98H-38L-11-150H-22Z";
  return <path d={outline} transform={`translate(${x} 260) scale(${scale})`} fill="#6b3862" />;
}

export function BikePicture(): ReactNode {
  return (
    <svg
      viewBox="0 0 440 260"
      aria-hidden
      className="hidden w-[26rem] shrink-0 @4xl:block"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <circle cx="300" cy="74" r="54" fill="#7d4572" />
      <Larch x={58} scale={1.05} />
      <Larch x={378} scale={1.15} />
      <Larch x={150} scale={0.7} />
      <Wheel x={120} />
      <Wheel x={316} />
      <path
        d="M120 196 178 104 204 202ZM178 104 282 98 288 120 204 202M282 98 306 176 316 196"
        stroke="#f0b95c"
        strokeWidth="7"
      />
      <path
        d="M178 104 172 82M282 98 277 80H304C324 80 324 110 302 110M204 202 218 226M210 226H228"
        stroke="#f3e9f0"
        strokeWidth="5"
      />
      <path d="M154 78Q170 82 194 80" stroke="#f3e9f0" strokeWidth="9" />
      <circle cx="204" cy="202" r="14" stroke="#f3e9f0" strokeWidth="4" />
    </svg>
  );
}
