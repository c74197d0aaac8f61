// This file imports no other of ours, because unpacker.mjs may run a copy of it elsewhere.
import { pipeline } from "node:stream/promises";
import { unzipSync } from "fflate";
import { unpackTar as readTar } from "modern-tar";
import { unpackTar } from "modern-tar/fs";
import { ZSTDDecoder } from "zstddec/stream";

/** Headers, manuals and what only a compiler or a terminal reads: most of the files. */
const UNUSED =
  /^(Library\/)?(include|man|share\/(doc|man|info|terminfo)|lib\/(cmake|pgxs|pkgconfig|terminfo))(\/|$)|node_modules\/npm\/(docs|man)(\/|$)|\.(a|lib|pdb)$/;

/** @typedef {{ _path: string, file_mode?: string, prefix_placeholder?: string }} PathEntry */

/**
 * Unpacks a `.conda` file, which is a zip of two tars compressed with Zstandard: the files and their description.
 * @param {Uint8Array} bytes
 * @param {string} folder
 * @returns {Promise<[string, string][]>} Each binary that holds the path it was built in, and that path.
 */
export async function unpack(bytes, folder) {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  const members = Object.entries(unzipSync(bytes));
  /** @param {string} kind */
  const compressed = (kind) => members.filter(([name]) => name.startsWith(kind)).map(([, member]) => member);

  const filter = (/** @type {{ name: string }} */ { name }) => !UNUSED.test(name);
  await pipeline(zstd.decodeStreaming(compressed("pkg-")), unpackTar(folder, { filter }));

  const info = await readTar(Buffer.concat([...zstd.decodeStreaming(compressed("info-"))]));
  const listing = info.find(({ header }) => header.name === "info/paths.json");
  /** @type {PathEntry[]} */
  const paths = JSON.parse(new TextDecoder().decode(listing?.data)).paths;
  // The text files with such a path are scripts for compiling against the package, which nothing here runs.
  return paths.flatMap(({ _path: name, file_mode: mode, prefix_placeholder: placeholder }) =>
    placeholder && mode === "binary" && filter({ name }) ? [[name, placeholder]] : [],
  );
}
