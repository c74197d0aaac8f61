import { colord } from "colord";

/** Each name with the hue, in degrees, at which it ends. */
const HUES = {
  red: 15,
  orange: 45,
  yellow: 70,
  green: 170,
  turquoise: 195,
  blue: 255,
  purple: 300,
  pink: 340,
};

/** Plain words for a color. CSS's own names, such as "darkslategray", are no help in a workshop. */
export function colorName(hex: string): string {
  const { h: hue, s: saturation, l: lightness } = colord(hex).toHsl();
  if (lightness < 10) return "Black";
  if (lightness > 94) return "White";
  const name = saturation < 12 ? "gray" : (Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? "red");
  if (lightness < 35) return name === "orange" ? "Brown" : `Dark ${name}`;
  return lightness > 70 ? `Light ${name}` : name.charAt(0).toUpperCase() + name.slice(1);
}
