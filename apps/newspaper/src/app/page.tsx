export { Newspaper as default } from "#features/front-page/newspaper.tsx";
