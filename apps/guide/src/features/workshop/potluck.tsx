import "@webmcp-reference/webmcp/confirm.css";
import { loadPolyfills } from "@webmcp-reference/forms-polyfill/load";
import { Inspector } from "@webmcp-reference/inspector/react";
import { Polyfill, useTool, type Tool } from "@webmcp-reference/webmcp";
import { useState, type ComponentType, type ReactNode } from "react";
import { PageHead } from "#ui/section.tsx";
import type { Dish, ReplyFormProps, Table } from "./table.ts";

interface Props {
  addDishTool: Tool<Table> | null;
  clearTableTool: Tool<Table>;
  ReplyForm: ComponentType<ReplyFormProps>;
}

function Offer({ tool, table }: { tool: Tool<Table>; table: Table }): null {
  useTool(tool, { context: table });
  return null;
}

export function Potluck({ addDishTool, clearTableTool, ReplyForm }: Props): ReactNode {
  const [dishes, setDishes] = useState<Dish[]>([{ name: "Potato salad", serves: 6 }]);
  const [guests, setGuests] = useState<string[]>([]);
  const table: Table = {
    dishes,
    add: (dish) => setDishes((earlier) => [...earlier, dish]),
    remove: (gone) => setDishes((earlier) => earlier.filter((dish) => !gone.includes(dish))),
  };

  return (
    <>
      <Polyfill load={loadPolyfills} />
      <Inspector />
      {addDishTool && <Offer tool={addDishTool} table={table} />}
      <Offer tool={clearTableTool} table={table} />
      <PageHead eyebrow="Workshop" title="Friday’s potluck">
        Give this page a tool, a confirmation and a form. The steps are in docs/workshop.md, and the Inspector
        on the right edge calls what you write.
      </PageHead>
      <div className="column grid gap-6 pb-16 md:grid-cols-2">
        <List
          title="Dishes"
          empty="The table is bare."
          items={dishes.map(({ name, serves }) => `${name}, for ${serves}`)}
        />
        <List title="Guests" empty="Nobody has replied yet." items={guests}>
          <div className="mt-5 border-t border-line pt-5 [&_form]:flex [&_form]:flex-wrap [&_form]:items-end [&_form]:gap-3 [&_input]:mt-1 [&_input]:block [&_input]:min-h-11 [&_input]:rounded-lg [&_input]:border [&_input]:border-muted [&_input]:px-3">
            <ReplyForm onReply={(guest) => setGuests((earlier) => [...earlier, guest])} />
          </div>
        </List>
      </div>
    </>
  );
}

function List(props: { title: string; empty: string; items: string[]; children?: ReactNode }): ReactNode {
  return (
    <section aria-label={props.title} className="card p-6">
      <h2 className="mb-3 text-2xl">{props.title}</h2>
      {props.items.length === 0 && <p className="text-muted">{props.empty}</p>}
      <ul className="list-disc pl-5 text-lg">
        {props.items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
      {props.children}
    </section>
  );
}
