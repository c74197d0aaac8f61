import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { ROOT } from "../launcher/settings.ts";

const run = execa({ cwd: ROOT, reject: false, all: true });

test("the GitHub workflow passes actionlint", async () => {
  const command = ["actionlint", ".github/workflows/test.yml"];
  if ((await run`actionlint --version`).failed) {
    test.skip((await run`micromamba --version`).failed, "It needs actionlint, or micromamba to fetch it.");
    const prefix = test.info().outputPath("actionlint");
    await execa`micromamba create --yes --prefix ${prefix} --channel conda-forge actionlint`;
    command.unshift("micromamba", "run", "--prefix", prefix);
  }
  expect(await run`${command}`).toMatchObject({ exitCode: 0, all: "" });
});
