import { expect, test, vi } from "vitest";

test("hot reload is open to the name that visitors type, and to no other", async () => {
  for (const site of ["GUIDE", "BOOKING", "NEWSPAPER", "FORMS"]) vi.stubEnv(`${site}_URL`, undefined);
  vi.stubEnv("SHOP_URL", "http://stage.local:4101");
  const { baseNextConfig } = await import("./next-config.ts");
  expect(baseNextConfig.allowedDevOrigins).toEqual(["127.0.0.1", "stage.local"]);
});
