export interface Article {
  slug: string;
  title: string;
  summary: string;
  /** Words that people search for and the text does not use. */
  keywords: string;
  paragraphs: string[];
  steps?: string[];
  /** Sent in by a customer, so not the shop's own words. */
  readerTip?: { author: string; text: string };
}

export interface Section {
  id: "orders" | "care" | "workshop" | "warranty";
  title: string;
  articles: Article[];
}
