CREATE TABLE "draft_photos" (
	"visitor" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"digest" text NOT NULL,
	"media_type" text NOT NULL,
	"bytes" "bytea" NOT NULL
);
--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "fingerprint" text;--> statement-breakpoint
ALTER TABLE "draft_photos" ADD CONSTRAINT "draft_photos_visitor_claim_drafts_visitor_fk" FOREIGN KEY ("visitor") REFERENCES "public"."claim_drafts"("visitor") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "messages_fingerprint_index" ON "messages" USING btree ("fingerprint");