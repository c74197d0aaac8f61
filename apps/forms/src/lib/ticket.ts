export const TOPICS = {
  order: "An order or delivery",
  return: "A return or refund",
  repair: "A repair or appointment",
  warranty: "A warranty question",
  advice: "Choosing a bike or part",
  other: "Something else",
} as const;
export type Topic = keyof typeof TOPICS;

export const TEAMS = {
  orders: "Orders",
  workshop: "Workshop",
  warranty: "Warranty",
  shop: "Shop floor",
} as const;
export type Team = keyof typeof TEAMS;

export const TEAM_FOR: Record<Topic, Team> = {
  order: "orders",
  return: "orders",
  repair: "workshop",
  warranty: "warranty",
  advice: "shop",
  other: "shop",
};

export const STATUSES = { open: "Waiting for staff", answered: "Answered", closed: "Closed" } as const;
export type Status = keyof typeof STATUSES;

export type Author = "customer" | "staff";

export interface Message {
  id: number;
  author: Author;
  body: string;
  sentAt: Date;
}

export interface TicketRow {
  reference: string;
  name: string;
  topic: Topic;
  team: Team;
  status: Status;
  orderNumber: string | null;
  updatedAt: Date;
}

export interface Ticket extends TicketRow {
  hasPhoto: boolean;
  /** Oldest first. They may be only the latest of `messageCount`. */
  messages: Message[];
  messageCount: number;
}

export interface TicketSummary {
  reference: string;
  status: Status;
  topic: Topic;
  team: Team;
  updatedAt: string;
}

/** Holds nothing that a person wrote, because a form cannot mark its result as untrusted. */
export function summarize({ reference, status, topic, team, updatedAt }: TicketRow): TicketSummary {
  return { reference, status, topic, team, updatedAt: updatedAt.toISOString() };
}

export const ticketUrl = ({ reference }: { reference: string }): string =>
  `/?ticket=${reference}#your-ticket`;

/** Every change renders its page again, so a page with forms shows only the end of a long thread. */
export const MESSAGES_SHOWN = 10;
export const MESSAGE_LIMIT = 2000;
export const SHOP_ZONE = "America/Los_Angeles";
export const DEMO_TICKET = { reference: "LS-DEM0-2345", email: "ada@example.com" };
