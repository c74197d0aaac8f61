import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261229000001 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`create table "unfinished_work" (
      "id" text primary key,
      "kind" text not null check ("kind" in ('completion', 'cancellation')),
      "created_at" timestamptz not null default now(),
      "updated_at" timestamptz not null default now(),
      "deleted_at" timestamptz
    )`);
  }

  override async down(): Promise<void> {
    this.addSql(`drop table "unfinished_work"`);
  }
}
