import { existsSync, globSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { System } from "../../packages/fetch-program/src/system.mjs";
import { programIn, type Programs } from "../launcher/postgres-programs.ts";
import { fine, stop, type Finding } from "./finding.ts";

/** Some distributions package the extensions apart. Every server has plpgsql, so its file marks their folder. */
function lacks(extension: string, folder: string, major: number): boolean {
  const [marker] = globSync(
    [
      `../share/{,pgsql/,postgresql/,postgresql${major}/,postgresql@${major}/}extension/plpgsql.control`,
      `../../../../share/postgresql/${major}/extension/plpgsql.control`,
    ],
    { cwd: folder },
  );
  return marker !== undefined && !existsSync(join(dirname(resolve(folder, marker)), `${extension}.control`));
}

/** The PostgreSQL that the launcher would start, where DATABASE_URL names none. */
export function checkOwnDatabase(programs: Programs, extensions: string[], system: System): Finding {
  if (programs.source === "missing") return stop("Database", programs.problem);
  const { source, major, folder } = programs;
  if (source === "to fetch") {
    return fine(
      "Database",
      `npm start will fetch PostgreSQL ${major} from conda-forge, which needs the network once.`,
    );
  }
  const realFolder = dirname(realpathSync(programIn(folder, "postgres", system.platform)));
  const absent = extensions.find((extension) => lacks(extension, realFolder, major));
  if (!absent) return fine("Database", `npm start will run PostgreSQL ${major} from ${folder}.`);
  return stop(
    "Database",
    `PostgreSQL ${major} in ${folder} lacks the extension ${absent}.`,
    "Install its contrib package, or set WEBMCP_POSTGRES=conda-forge to have a whole build fetched.",
  );
}
