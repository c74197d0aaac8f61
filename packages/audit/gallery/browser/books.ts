/** Invented, like the shop. */
export const BOOKS = [
  { title: "The Tide Tables", price: 14, shelf: 1 },
  { title: "Salt and Lantern", price: 11, shelf: 2 },
  { title: "A Year of Small Bridges", price: 18, shelf: 2 },
];
