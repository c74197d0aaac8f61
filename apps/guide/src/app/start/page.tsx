export { Starter as default } from "#features/starter/starter.tsx";

export const metadata = { title: "Add a tool to your app" };
