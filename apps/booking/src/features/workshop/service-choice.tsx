import { CircleDot, Cog, Disc3, Ruler, ShipWheel, Wrench, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Picker } from "#features/slots/use-picker.ts";
import { sayLength } from "#features/time/say.ts";
import { dollars } from "#lib/policy.ts";
import type { Menu } from "#lib/workshop.ts";

const ICONS: Record<string, LucideIcon> = {
  "flat-repair": CircleDot,
  "brake-service": Disc3,
  "wheel-truing": ShipWheel,
  "bike-fitting": Ruler,
  "full-overhaul": Cog,
};

interface Props {
  menu: Menu;
  picker: Picker;
}

/** The chosen mechanic stays only if they do the new job too. */
function choose({ menu, picker }: Props, service: string): void {
  const able = menu.services.find(({ id }) => id === service)?.staff;
  picker.change({ service, staff: able?.find(({ id }) => id === picker.query.staff)?.id });
}

export function ServiceCards(props: Props): ReactNode {
  return (
    <div role="radiogroup" aria-label="Service" className="grid gap-1.5 @xl:grid-cols-2">
      {props.menu.services.map(({ id, name, summary, minutes, priceCents }) => {
        const Icon = ICONS[id] ?? Wrench;
        return (
          <label
            key={id}
            className="choice group grid grid-cols-[auto_1fr_auto] items-center gap-x-3 px-3 py-2"
          >
            <input
              type="radio"
              name="service"
              checked={props.picker.query.service === id}
              onChange={() => choose(props, id)}
            />
            <Icon className="row-span-2 size-7 text-rust group-has-checked:text-orange" strokeWidth={1.5} />
            <span className="font-bold">{name}</span>{" "}
            <span className="font-mono text-xs">
              {sayLength(minutes)} · {dollars(priceCents)}
            </span>{" "}
            <span className="col-span-2 text-xs opacity-80">{summary}</span>
          </label>
        );
      })}
    </div>
  );
}

export function ServiceSelect(props: Props): ReactNode {
  return (
    <label className="field">
      Service
      <select value={props.picker.query.service} onChange={(event) => choose(props, event.target.value)}>
        {props.menu.services.map(({ id, name, priceCents }) => (
          <option key={id} value={id}>
            {name}, {dollars(priceCents)}
          </option>
        ))}
      </select>
    </label>
  );
}
