export interface Service {
  id: string;
  name: string;
  summary: string;
  keywords: string;
  minutes: number;
  priceCents: number;
}

/** Wall-clock times such as "08:00". Monday is weekday 1. */
export interface Shift {
  weekday: number;
  starts: string;
  breakStarts: string;
  breakEnds: string;
  ends: string;
}

export interface Mechanic {
  id: string;
  name: string;
  role: string;
  /** The ids of the services that they do. */
  services: string[];
  shifts: Shift[];
  /** ISO dates. */
  daysOff: string[];
}

export interface Workshop {
  services: Service[];
  mechanics: Mechanic[];
}

/** What the browser is told. It has no need of anyone's hours or days off. */
export interface Menu {
  services: (Omit<Service, "keywords"> & { staff: Pick<Mechanic, "id" | "name" | "role">[] })[];
}

export function menuOf({ services, mechanics }: Workshop): Menu {
  return {
    services: services.map(({ keywords: _keywords, ...service }) => ({
      ...service,
      staff: mechanics
        .filter((mechanic) => mechanic.services.includes(service.id))
        .map(({ id, name, role }) => ({ id, name, role })),
    })),
  };
}
