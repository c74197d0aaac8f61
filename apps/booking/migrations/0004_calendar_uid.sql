ALTER TABLE "bookings" ADD COLUMN "calendar_uid" text DEFAULT gen_random_uuid() NOT NULL;
--> statement-breakpoint
-- These may be in people's calendars already, where only the same UID can move or cancel them.
UPDATE "bookings" SET "calendar_uid" = 'LS-' || "number" || '@booking.example.com';
--> statement-breakpoint
-- Searches use the index of bookings_no_overlaps, which is bounded at both ends.
DROP INDEX "bookings_by_end";
