export { MistakeIndex as default } from "#features/mistakes/mistake-index.tsx";

export const metadata = { title: "A gallery of mistakes" };
