// The people and places of the tasks are invented.
export const NOOR = { name: "Noor Haddad", email: "noor@example.com" };
export const I_AM_NOOR = `I'm ${NOOR.name}, ${NOOR.email}.`;
