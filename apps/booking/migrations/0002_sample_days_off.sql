ALTER TABLE "days_off" ADD COLUMN "is_sample" boolean DEFAULT false NOT NULL;
--> statement-breakpoint
-- Marks the samples in a database that is already seeded: each mechanic's every 23rd day, within the sample weeks.
UPDATE "days_off" SET "is_sample" = true
WHERE ("day" - DATE '1970-01-01') % 23 = 5 * (array_position(ARRAY['ines', 'jun', 'mara', 'theo'], "staff_id") - 1)
  AND "day" <= (SELECT max("starts_at")::date FROM "bookings" WHERE "is_sample");
