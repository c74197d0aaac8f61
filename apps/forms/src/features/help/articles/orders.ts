import type { Section } from "#features/help/article.ts";

export const orders: Section = {
  id: "orders",
  title: "Orders and returns",
  articles: [
    {
      slug: "delivery-times",
      title: "Delivery times and tracking",
      summary:
        "Parts and clothing leave within one business day. Complete bikes leave within five, after a test ride.",
      keywords: "shipping parcel package late courier",
      paragraphs: [
        "We pack parts, clothing and accessories in Portland from Monday to Friday. An order placed before 1 pm Pacific leaves that day. Allow two to three business days within Oregon and Washington, and up to six for the rest of the contiguous United States.",
        "A complete bike is built, ridden around the block and partly taken apart again for the box, so it leaves within five business days. Someone has to sign for it.",
        "Tracking can take a day to show its first scan. If it has not moved for three business days, send us the order number and we will chase the carrier or send a replacement.",
      ],
    },
    {
      slug: "change-or-cancel-an-order",
      title: "Change or cancel an order",
      summary:
        "Until an order is packed we can change its size, color or address, or cancel it for a full refund.",
      keywords: "wrong address edit mistake",
      paragraphs: [
        "Write to us as soon as you notice the mistake, with the order number and the change you want. We check for requests before every packing run.",
        "Once the carrier has the parcel we cannot redirect it. You can refuse it at the door, and we refund you when it comes back, or you can keep it and start a return.",
      ],
    },
    {
      slug: "return-an-item",
      title: "Return or exchange an item",
      summary: "You have 30 days to return unused items. Exchanges for another size ship free.",
      keywords: "refund send back swap returns policy",
      paragraphs: [
        "Items need their tags and packaging. Trying on a jersey or holding a saddle against your bike is fine; riding in it or clamping it to a seatpost counts as use. We cannot take back a helmet that has left its sealed box, or cables and chains that have been cut.",
      ],
      steps: [
        "Send a request with the order number and the items that are coming back.",
        "Print the label that we send, or bring the items to the shop.",
        "Hand over the parcel within 14 days and keep the receipt.",
      ],
    },
    {
      slug: "when-refunds-arrive",
      title: "When a refund arrives",
      summary:
        "We refund within two business days of receiving a return. Banks take up to ten more to show it.",
      keywords: "money back card credit payment",
      paragraphs: [
        "A refund goes to the card that paid. It often appears under the date of the purchase, so look back through your statement before you worry.",
        "If that card has expired, your bank will still credit the account behind it. If the account is closed, tell us and we will issue a gift card or a check. We never need your full card number, so please do not send it.",
      ],
    },
    {
      slug: "damaged-in-transit",
      title: "A parcel arrived damaged",
      summary: "Photograph the box and the item, keep the packaging, and tell us within seven days.",
      keywords: "broken crushed dented missing shipping",
      paragraphs: [
        "We replace anything damaged on its way to you, and we deal with the carrier ourselves. Keep the box until the replacement arrives, since the carrier sometimes asks to see it.",
        "Do not ride a bike whose box was pierced or crushed near the fork or the rear axle. A bent dropout or a cracked carbon part can look fine and still fail.",
      ],
    },
    {
      slug: "choose-a-frame-size",
      title: "Choose a frame size",
      summary:
        "Start from your inseam, not your height. Between two sizes, the smaller one is easier to adjust.",
      keywords: "fit sizing small medium large tall",
      paragraphs: [
        "Standing over the bike in flat shoes, you want at least an inch between you and the top tube on a road or city bike, and two inches off road.",
        "A longer stem and a higher saddle can make a slightly small frame fit. Little can be done for one that is too long. If you are near Portland, come and ride both.",
      ],
      steps: [
        "Stand barefoot against a wall, with your feet six inches apart.",
        "Hold a book spine-up between your legs, as firmly as a saddle would sit.",
        "Measure from the floor to the spine, and compare it with the bike's standover height.",
      ],
    },
  ],
};
