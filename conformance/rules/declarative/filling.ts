import { documented, observed } from "../../harness/rule.ts";
import { CHROME_GUIDE, awaitPerson, form, needs, show, submit } from "./form.ts";

const SELECT = '<select name="a"><option>s<option>m<option disabled>l</select>';

export default [
  documented({
    name: "fills-fields",
    title: "A call puts each argument in the field of that name.",
    cite: CHROME_GUIDE,
    needs,
    expected: ["agent", "m"],
    async run({ top }) {
      await show(top, form(`${SELECT}<input name="b"><button>Send</button>`));
      return top.run(async (page) => {
        await page.begin("t", undefined, { a: "m", b: "agent" });
        await page.waitFor("the form to be filled", () => document.querySelector("input")?.value);
        return [document.querySelector("input")?.value, document.querySelector("select")?.value];
      });
    },
  }),
  observed({
    name: "fill-events",
    title: "The events that filling fires when the arguments are in another order than the fields.",
    needs,
    async run({ top }) {
      await top.run((page) => {
        for (const type of ["beforeinput", "click", "input", "change"]) {
          addEventListener(type, ({ target }) =>
            page.events.push(`${type}:${(target as HTMLInputElement).name}`),
          );
        }
      });
      const fields = '<input name="a"><input name="same" value="x"><input type="checkbox" name="b">';
      await submit(top, fields, { b: true, same: "x", a: "x" });
      return top.run((page) => page.events);
    },
  }),
  observed({
    name: "fill-events-trusted",
    title: "Whether the input event of a filled field is trusted.",
    needs,
    async run({ top }) {
      await top.run((page) => addEventListener("input", (event) => (page.notes.trusted = event.isTrusted)));
      await awaitPerson(top);
      return top.run((page) => page.notes.trusted);
    },
  }),
  observed({
    name: "omitted-argument",
    title: "What a field submits when a second call leaves it out.",
    needs,
    run: ({ top }) => submit(top, '<input name="a"><input name="b">', { a: "1", b: "1" }, { b: "2" }),
  }),
  observed({
    name: "fill-choices",
    title: "What checkboxes, radios and a multiple select submit once filled.",
    needs,
    run: ({ top }) =>
      submit(
        top,
        `<input type="checkbox" name="lone"><input type="radio" name="radio" value="x">
        <input type="checkbox" name="group" value="x" checked><input type="checkbox" name="group" value="y">
        <select multiple name="list"><option selected>x<option>y<option>z</select>`,
        { lone: true, radio: "x", group: ["y"], list: ["z", "y"] },
      ),
  }),
  observed({
    name: "fill-grouped-options",
    title: "What a multiple select with an optgroup submits when asked for its last option, L.",
    needs,
    run: ({ top }) =>
      submit(top, '<select multiple name="a"><optgroup><option>S<option>M<option>L</select>', { a: ["L"] }),
  }),
  observed({
    name: "fill-long-numbers",
    title: "What number fields submit when given 12345.67 and 5551234567.",
    needs,
    run: ({ top }) =>
      submit(top, '<input type="number" step="any" name="a">', { a: 12345.67 }, { a: 5551234567 }),
  }),
  observed({
    name: "unfillable-arguments",
    title: "The outcomes of an unknown, a read-only and a disabled parameter.",
    needs,
    run: ({ top }) =>
      submit(top, '<input name="a" readonly><input name="b" disabled>', { z: "x" }, { a: "x" }, { b: "x" }),
  }),
  observed({
    name: "unreadable-values",
    title: "The outcomes of a bad number, a bad date and null.",
    needs,
    run: ({ top }) =>
      submit(
        top,
        '<input type="number" name="a"><input type="date" name="b">',
        { a: "x" },
        { b: "2027-02-30" },
        { a: null },
      ),
  }),
  observed({
    name: "refused-call-fills-nothing",
    title: "The outcome of a bad option beside a good argument, and what the form submits afterwards.",
    needs,
    run: ({ top }) => submit(top, `<input name="b">${SELECT}`, { b: "good", a: "bad" }, {}),
  }),
  observed({
    name: "coerced-values",
    title:
      "What is submitted for arguments of the wrong JSON type, a range beyond its limit and a bad color.",
    needs,
    run: ({ top }) =>
      submit(
        top,
        `<input name="text"><input type="number" name="number"><input type="checkbox" name="box">
        <input type="range" name="range"><input type="color" name="color">`,
        { text: 5, number: "3", box: "true", range: 500, color: "nope" },
      ),
  }),
  observed({
    name: "disabled-option",
    title: "What is submitted when an agent picks a disabled option.",
    needs,
    run: ({ top }) => submit(top, SELECT, { a: "l" }),
  }),
  observed({
    name: "constraint-validation",
    title: "The outcomes of breaking required, type, pattern and max in turn, and then none.",
    needs,
    run: ({ top }) =>
      submit(
        top,
        '<input type="email" name="a" required pattern=".*com"><input type="number" name="b" max="5">',
        {},
        { a: "no-at.com" },
        { a: "a@example.org" },
        { a: "a@example.com", b: 6 },
        { b: 5 },
      ),
  }),
  observed({
    name: "length-limits",
    title: "The outcomes of text below minlength and above maxlength.",
    needs,
    run: ({ top }) => submit(top, '<input name="a" minlength="2" maxlength="3">', { a: "x" }, { a: "xxxx" }),
  }),
];
