import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** The storefront sends a hash of its cookie, so the cookies that are stored become their hashes. */
export class Migration20261229000002 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`update "visitor_cart" set "visitor" = encode(sha256(convert_to("visitor", 'UTF8')), 'hex')
      where length("visitor") = 36`);
  }
}
