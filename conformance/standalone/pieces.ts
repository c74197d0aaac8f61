// Keeps only the helpers that a test uses. The matrix's page does this too, so nothing here needs Node.

export interface Piece {
  /** The word that keeps it. A piece without one stays whenever its module, or its class or object, does. */
  name?: string;
  text: string;
  uses: string[];
  /** Of a class or an object. They go between `text` and `closing`. */
  members?: Piece[];
  closing?: string;
}

export function piecesUsedBy(words: string[], pieces: Piece[]): string {
  const wanted = new Set(words);
  const kept = new Set<Piece>();
  const keepFrom = (candidates: Piece[]): void => {
    for (const piece of candidates.filter(({ name }) => name === undefined || wanted.has(name))) {
      kept.add(piece);
      for (const word of piece.uses) wanted.add(word);
      keepFrom(piece.members ?? []);
    }
  };
  for (let before = -1; before < wanted.size; keepFrom(pieces)) before = wanted.size;

  const textOf = ({ text, members, closing }: Piece): string =>
    members ? [text, ...members.filter((member) => kept.has(member)).map(textOf), closing].join("\n") : text;
  return pieces
    .filter((piece) => kept.has(piece))
    .map(textOf)
    .join("\n\n");
}
