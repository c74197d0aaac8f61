"use client";

import type { ReactNode } from "react";
import { Checkbox, Choices, Input, Select, TextArea } from "#ui/fields.tsx";
import { LABELS } from "./claim.ts";
import { HANDOVERS } from "./warranty-arrange-handover.tool.ts";
import { PARTS, RIDEABLE, USES } from "./warranty-describe-fault.tool.ts";

const MODELS = ["Burnside Commuter", "Skyline Road", "Tillamook Trail", "Timberline Gravel"];

const named = (name: keyof typeof LABELS) => ({ name, label: LABELS[name] });

export function BikeFields(): ReactNode {
  return (
    <div className="pair">
      <Input {...named("model")} list="models" hint="Or the name of the part or accessory." />
      <datalist id="models">
        {MODELS.map((model) => (
          <option key={model}>{model}</option>
        ))}
      </datalist>
      <Input
        {...named("serial")}
        pattern="\s*[Ll][Ss][ \-]?[0-9]{6}\s*"
        hint="Under the bottom bracket, like LS204817. Only a bike has one."
      />
      <Input {...named("purchasedOn")} type="date" />
      <Input {...named("orderNumber")} />
      <Input {...named("lastServiced")} type="month" placeholder="YYYY-MM" />
      <Input {...named("miles")} type="number" min={0} />
      <Input {...named("frameColor")} type="color" hint="Leave it gray if you are not sure." />
    </div>
  );
}

export function FaultFields(): ReactNode {
  return (
    <>
      <Choices {...named("parts")} type="checkbox" options={PARTS} />
      <TextArea {...named("fault")} rows={4} />
      <div className="pair">
        <Choices {...named("rideable")} type="radio" options={RIDEABLE} />
        <Input
          {...named("urgency")}
          type="range"
          min={1}
          max={5}
          hint="From “it can wait” to “I depend on it daily”."
        />
        <Input {...named("noticedAt")} type="datetime-local" />
        <Input {...named("videoUrl")} type="url" />
        <Select {...named("uses")} multiple options={USES} hint="Hold Ctrl or Command to choose several." />
      </div>
    </>
  );
}

export function HandoverFields(): ReactNode {
  return (
    <>
      <div className="pair">
        <Select {...named("handover")} options={HANDOVERS} prompt="Choose one" />
        <Input {...named("week")} type="week" placeholder="YYYY-Www" />
        <Input {...named("phone")} type="tel" autoComplete="tel" hint="We need it only for a collection." />
        <Input {...named("callAfter")} type="time" hint="Portland time." />
      </div>
      <Checkbox {...named("loanBike")} statement="Lend me a bike meanwhile, free of charge" />
    </>
  );
}
