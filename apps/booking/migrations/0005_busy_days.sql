CREATE TABLE "busy_days" (
	"day" date NOT NULL,
	"staff_id" text NOT NULL,
	"busy" "tstzmultirange" NOT NULL,
	CONSTRAINT "busy_days_day_staff_id_pk" PRIMARY KEY("day","staff_id")
);
--> statement-breakpoint
ALTER TABLE "busy_days" ADD CONSTRAINT "busy_days_staff_id_staff_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- No two confirmed bookings of a mechanic overlap, so taking one's time away frees no other's.
CREATE FUNCTION keep_busy_days() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'TRUNCATE' THEN
    DELETE FROM busy_days;
    RETURN NULL;
  END IF;
  IF OLD.status = 'confirmed' THEN
    UPDATE busy_days SET busy = busy - multirange(tstzrange(OLD.starts_at, OLD.ends_at))
    WHERE day = (OLD.starts_at AT TIME ZONE 'UTC')::date AND staff_id = OLD.staff_id;
  END IF;
  IF NEW.status = 'confirmed' THEN
    INSERT INTO busy_days (day, staff_id, busy)
    VALUES ((NEW.starts_at AT TIME ZONE 'UTC')::date, NEW.staff_id, multirange(tstzrange(NEW.starts_at, NEW.ends_at)))
    ON CONFLICT (day, staff_id) DO UPDATE SET busy = busy_days.busy + excluded.busy;
  END IF;
  DELETE FROM busy_days
  WHERE day = (OLD.starts_at AT TIME ZONE 'UTC')::date AND staff_id = OLD.staff_id AND isempty(busy);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER bookings_changed AFTER INSERT OR DELETE OR UPDATE OF status, staff_id, starts_at, ends_at ON bookings
  FOR EACH ROW EXECUTE FUNCTION keep_busy_days();
--> statement-breakpoint
CREATE TRIGGER bookings_truncated AFTER TRUNCATE ON bookings EXECUTE FUNCTION keep_busy_days();
--> statement-breakpoint
INSERT INTO busy_days (day, staff_id, busy)
SELECT (starts_at AT TIME ZONE 'UTC')::date, staff_id, range_agg(tstzrange(starts_at, ends_at))
FROM bookings WHERE status = 'confirmed' GROUP BY 1, 2;
