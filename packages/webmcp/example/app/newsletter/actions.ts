"use server";
import { defineApproval, ok } from "@/webmcp";
import { subscribeInput } from "./schemas";

const subscriptions = new Map<string, { email: string; number: number }>(); // Your database goes here.

export const { quote, commit } = defineApproval(subscribeInput, {
  quote: async ({ email }) => ok({ email, price: "$3.00" }),
  async commit({ email }, key) {
    const subscription = { email, number: subscriptions.size + 1 };
    subscriptions.set(key, subscription);
    return ok(subscription);
  },
  find: async (key) => subscriptions.get(key), // A repeat, after a lost reply, ends here.
});
