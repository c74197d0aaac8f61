import "@webmcp-reference/forms-polyfill/auto";
