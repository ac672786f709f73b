// Cuts text at its outermost parentheses. The engine confirms that the pieces mean what the text does.

/** The text between each place where `isCut` holds, outside all parentheses. The cuts are pieces too. */
function pieces(text: string, isCut: RegExp): string[] {
  const found = [""];
  let depth = 0;
  for (const c of text) {
    if (depth === 0 && isCut.test(c)) {
      found.push(c, "");
      continue;
    }
    found[found.length - 1] += c;
    depth += c === "(" ? 1 : c === ")" ? -1 : 0;
    if (depth === 0 && c === ")") found.push("");
  }
  return found;
}

export const callsIn = (text: string) => pieces(text, /[\s;:=]/).filter((piece) => /^[\w.-]+\(.*\)$/s.test(piece));

/** A call's name, arguments and punctuation, which join to the call again. */
export function wordsOf(call: string): string[] {
  const start = call.indexOf("(") + 1;
  return [call.slice(0, start), ...pieces(call.slice(start, -1), /[\s,]/), ")"];
}
