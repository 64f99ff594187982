// What Enter does in a pack's text. It only works out an edit, and touches no screen.
const STEP = "  ";
const OPENS_A_BLOCK = /(^\s*-|:)\s+[|>][-+\d]*\s*(#.*)?$/; // as "body: |" does, under which lines are prose
const ENDS_IN_A_NAME = /:(\s+#.*|\s*)$/;

const indentOf = (line) => line.match(/^ */)[0];
const hasWords = (line) => /^\s*[^\s#]/.test(line);

// The lines that a line with this indent stands under, from the nearest.
function parentsOf(indent, above) {
  const parents = [];
  for (const line of above.filter(hasWords).reverse()) {
    if (indentOf(line).length >= indent.length) continue;
    parents.push(line);
    indent = indentOf(line);
  }
  return parents;
}

// Gives the range to replace and the words to put there, for Enter with the selection from `start` to `end`.
export function onEnter(text, start, end) {
  const above = text.slice(0, start).split("\n");
  const before = above.pop();
  const [after, ...below] = text.slice(end).split("\n");
  const indent = indentOf(before);
  const newLine = (lead) => ({ from: start, to: end + indentOf(after).length, words: `\n${lead}` });
  if (!before.trim()) return { from: start, to: end, words: `\n${before}` };

  const parents = parentsOf(indent, above);
  const isProse = parents.some((line) => OPENS_A_BLOCK.test(line));
  if (before.trim() === "-" && !after.trim()) {
    // A list may stand as far out as its own name does.
    const owner = above.findLast(
      (line) => hasWords(line) && !line.startsWith(`${indent}-`) && indentOf(line) <= indent,
    );
    return { from: start - before.length, to: end + after.length, words: isProse ? indent : indentOf(owner ?? "") };
  }
  const isRow = /^ *-( |$)/.test(before);
  if (!isProse && hasWords(before) && !after.trim()) {
    const own = isRow ? indent + STEP : indent;
    const next = indentOf(below.find(hasWords) ?? "");
    if (ENDS_IN_A_NAME.test(before) || OPENS_A_BLOCK.test(before)) {
      return newLine(next.length > own.length ? next : own + STEP);
    }
    if (isRow && next.length > indent.length) return newLine(next); // the row goes on, as with its weight
  }
  return newLine(isRow ? `${indent}- ` : indent);
}
