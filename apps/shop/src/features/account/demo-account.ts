/** Seeded by the backend, and printed on the sign-in page. Each browser that signs in gets its own copy. */
export const DEMO_ACCOUNT = { email: "robin@example.com", password: "ride-all-year" };
