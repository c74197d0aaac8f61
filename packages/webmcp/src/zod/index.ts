export { described, email, link, text, wholeNumber } from "./fields";
export { fromZod } from "./from-zod";
