// Hands the library and React to the tests, which build their own pages from them.
import * as React from "react";
import { createRoot } from "react-dom/client";
import * as z from "zod/mini";
import * as core from "../src/core/index.ts";
import * as library from "../src/index.ts";
import "../src/confirm.css";

const annotations = { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false };

Object.assign(window, library, {
  core,
  z,
  React,
  h: React.createElement,
  loadPolyfill: () => import("@webmcp-reference/forms-polyfill/auto"),
  tool: (name, execute, shape = {}) =>
    library.defineTool({ name, description: name, annotations, input: z.object(shape), execute }),
  mount: (Page) =>
    createRoot(document.querySelector("main")).render(
      <React.StrictMode>
        <Page />
      </React.StrictMode>,
    ),
});
