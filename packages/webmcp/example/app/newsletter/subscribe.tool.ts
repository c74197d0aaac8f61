import { askFirst, defineTool, type Call } from "@/webmcp";
import { commit, quote } from "./actions";
import { subscribeInput } from "./schemas";

export const subscribeTool = defineTool({
  name: "subscribe",
  description: "Subscribes an address to the paid newsletter. The person is asked first.",
  input: subscribeInput,
  annotations: { readOnlyHint: false, untrustedContentHint: false, consequentialHint: true },
  execute: askFirst({
    quote,
    question: ({ email, price }) => ({
      title: `Subscribe ${email}?`,
      rows: [{ label: "Each month", value: price, emphasis: true }],
      approveLabel: "Subscribe",
    }),
    commit,
    done: ({ email }, { context: setSubscriber }: Call<(email: string) => void>) => setSubscriber(email),
  }),
});
