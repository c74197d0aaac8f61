// The four sites under the same audit as anyone's. It is here because this suite starts all four.
import { lightLaunchOptions, siteUrl, test } from "@webmcp-reference/site-checks";
import { audit, errorsOf, expect, summaryOf } from "@webmcp-reference/testing";

/** A clean report is worth little unless these tools took a good input. */
const REACHED = {
  shop: ["search_products", "get_product", "add_to_cart", "set_delivery", "place_order"],
  booking: ["find_slots", "book_appointment"],
  newspaper: ["add_story", "edit_item", "clear_paper"],
  forms: ["search_help", "create_support_request", "read_help_article"],
};

for (const [site, reached] of Object.entries(REACHED)) {
  test(`${site} has no errors under --probe --allow-writes @once`, async () => {
    test.setTimeout(240_000);
    const browser = lightLaunchOptions("native").executablePath;
    const report = await audit(siteUrl(site), { browser, probe: true, allowWrites: true, pages: 4 });
    expect(errorsOf(report), summaryOf(report)).toEqual([]);
    const probed = report.tools.filter(({ calls, gap }) => calls > 0 && !gap?.includes("--inputs"));
    expect(probed.map(({ name }) => name)).toEqual(expect.arrayContaining(reached));
  });
}
