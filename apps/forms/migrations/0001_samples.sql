CREATE TABLE "sample_states" (
	"visitor" text NOT NULL,
	"reference" text NOT NULL,
	"status" text NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sample_states_visitor_reference_pk" PRIMARY KEY("visitor","reference")
);
--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "only_for" text;--> statement-breakpoint
ALTER TABLE "tickets" ADD COLUMN "is_sample" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sample_states" ADD CONSTRAINT "sample_states_reference_tickets_reference_fk" FOREIGN KEY ("reference") REFERENCES "public"."tickets"("reference") ON DELETE cascade ON UPDATE no action;
--> statement-breakpoint
-- Marks the samples in a database that is already seeded. Nobody knows who added what to them, so
-- those messages are left to the staff who see everything.
WITH "seed" ("name", "email", "opening", "length") AS (VALUES
  ('Ada Okafor', 'ada@example.com', 'My rear wheel has clicked once a turn%', 2),
  ('José O''Brien-Núñez', 'jose@example.com', 'Tracking says my panniers were delivered%', 1),
  ('김민수', 'minsu@example.com', 'I am 5 ft 9 with a 31 inch inseam%', 1),
  ('Mallory Finch', 'mallory@example.com', 'The gloves are too small.%', 1),
  ('Priya Raman', 'priya@example.com', 'The paint is bubbling around the bottle cage%', 2),
  ('Tom Lindqvist', 'tom@example.com', 'I sent back a rain jacket last week.%', 2)
), "samples" AS (
  SELECT DISTINCT ON ("email") "reference", "length"
  FROM "tickets" JOIN "seed" USING ("name", "email") JOIN "messages" USING ("reference")
  WHERE "body" LIKE "opening"
  ORDER BY "email", "created_at"
), "marked" AS (
  UPDATE "tickets" SET "is_sample" = true WHERE "reference" IN (SELECT "reference" FROM "samples")
)
UPDATE "messages" SET "only_for" = 'unknown' FROM "samples"
WHERE "messages"."reference" = "samples"."reference" AND "id" NOT IN (
  SELECT "id" FROM "messages" WHERE "reference" = "samples"."reference" ORDER BY "id" LIMIT "samples"."length"
);
