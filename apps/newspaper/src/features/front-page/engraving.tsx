import type { ReactNode } from "react";

const GROUND = 250;
const RAY_ANGLES = Array.from({ length: 59 }, (_, index) => -87 + index * 3);
const ROOFS = ["flat", "gable", "chimney", "dome", "gable", "spire", "flat"] as const;
const HEIGHTS = [
  74, 112, 90, 128, 66, 104, 84, 96, 58, 44, 36, 30, 38, 52, 78, 108, 70, 122, 92, 64, 110, 80, 98, 72,
];
const WIDTH = 50;

function outline(height: number, roof: (typeof ROOFS)[number]): string {
  const top = {
    flat: "h4v-5h42v5h4",
    gable: "l25-20 25 20",
    chimney: "h30l2-34h8l2 34h8",
    dome: "h5a20 22 0 0 1 19-22v-12h2v12a20 22 0 0 1 19 22h5",
    spire: "h13v-14l12-40 12 40v14h13",
  }[roof];
  return `M0 ${GROUND}v-${height}${top}v${height}z`;
}

/** A sunrise over rooftops, in the manner of a wood engraving. */
export function Engraving(): ReactNode {
  return (
    <svg
      viewBox="0 0 1200 280"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
      className="h-48 w-full border border-ink stroke-ink @3xl:h-70"
    >
      <defs>
        <pattern id="hatch" width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path d="M0 0h4v4H0z" stroke="none" className="fill-newsprint" />
          <path d="M1 0v4" />
        </pattern>
        <pattern id="windows" width="12" height="18" patternUnits="userSpaceOnUse">
          <path d="M0 0h5v9H0z" stroke="none" className="fill-ink" />
        </pattern>
      </defs>
      {RAY_ANGLES.map((angle, index) => (
        <path
          key={angle}
          d={`M600 ${index % 2 ? 60 : 100}V-450`}
          strokeWidth={index % 2 ? 0.4 : 0.9}
          transform={`rotate(${angle} 600 220)`}
        />
      ))}
      <circle cx="600" cy="220" r="108" fill="none" />
      <circle cx="600" cy="220" r="100" stroke="none" className="fill-stamp" />
      {HEIGHTS.map((height, index) => (
        <g key={index} transform={`translate(${index * WIDTH})`}>
          <path
            d={outline(height, ROOFS[index % ROOFS.length] ?? "flat")}
            strokeWidth="1.5"
            className={index % 3 === 1 ? "fill-[url(#hatch)]" : "fill-newsprint"}
          />
          <g transform={`translate(10.5 ${GROUND - height + 9})`}>
            <rect width="30" height={Math.floor((height - 9) / 18) * 18} stroke="none" fill="url(#windows)" />
          </g>
        </g>
      ))}
      {[0, 5, 11, 18, 26].map((depth) => (
        <path
          key={depth}
          d={`M0 ${GROUND + depth}h1200`}
          strokeWidth={3 - depth / 10}
          strokeDasharray={depth ? `${140 - depth * 4} ${depth}` : undefined}
        />
      ))}
    </svg>
  );
}
