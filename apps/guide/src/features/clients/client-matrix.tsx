import type { Cell, SiteCells } from "@webmcp-reference/clients/recorded";
import type { ReactNode } from "react";
import { SITES } from "#features/sites/sites.ts";
import { CLIENTS } from "./clients.ts";
import { RESULTS } from "./results.ts";

const ROWS: [keyof SiteCells, string][] = [
  ["journey", "Main journey"],
  ["refusal", "Refusal"],
  ["decline", "Decline"],
];

const VERDICTS = {
  pass: { label: "Passes", color: "bg-emerald-100" },
  workaround: { label: "Needs a workaround", color: "bg-amber-100" },
  traced: { label: "Client’s fault", color: "bg-rose-100" },
};

export function ClientMatrix(): ReactNode {
  return (
    <div className="card overflow-x-auto">
      <table className="w-full min-w-3xl table-fixed text-sm">
        <caption className="sr-only">Each site’s results, by client</caption>
        <thead>
          <tr className="align-bottom">
            <th className="sticky left-0 w-36 bg-white p-3 text-left">Site</th>
            {CLIENTS.map(({ id, title }) => (
              <th key={id} scope="col" className="p-3">
                <a href={`#setup-${id}`} className="link">
                  {title}
                </a>
                <span className="block font-normal text-muted">{RESULTS.packages[id]?.version}</span>
              </th>
            ))}
          </tr>
        </thead>
        {SITES.map(({ name, title }) => (
          <tbody key={name}>
            <tr className="dark">
              <th scope="rowgroup" colSpan={CLIENTS.length + 1} className="py-2 text-left">
                <span className="sticky left-0 px-3">{title}</span>
              </th>
            </tr>
            {ROWS.map(([row, label]) => (
              <tr key={row} className="border-t border-white">
                <th scope="row" className="sticky left-0 bg-white px-3 py-2 text-left font-medium">
                  {label}
                </th>
                {CLIENTS.map(({ id }) => (
                  <Verdict key={id} cell={RESULTS.cells[id]?.[name]?.[row]} />
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Verdict({ cell }: { cell: Cell | undefined }): ReactNode {
  if (!cell) throw new Error("results.json lacks a cell of the client matrix. Record it again.");
  const { label, color } = VERDICTS[cell.verdict];
  return (
    <td className={`border-l border-white px-3 py-2 text-center ${color}`}>
      {"cause" in cell ? (
        <a href={`#${cell.cause}`} className="link">
          {label}
        </a>
      ) : (
        label
      )}
    </td>
  );
}
