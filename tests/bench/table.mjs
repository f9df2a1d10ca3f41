// Markdown tables, printed a row at a time and padded so that they also read well in a terminal.

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const ratio = (ours, theirs) => (ours / theirs).toFixed(2);
export const verdict = (value, limit, text = limit) =>
  `${text}: ${value <= limit ? "met" : "MISSED"}`;

/** Prints a heading and a table's head, and returns the function that prints a row. */
export function table(title, ...columns) {
  const widths = columns.map((column, index) => Math.max(column.length, index === 0 ? 40 : 12));
  const row = (...cells) =>
    console.log(
      `| ${widths.map((width, index) => `${cells[index] ?? ""}`.padEnd(width)).join(" | ")} |`,
    );
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...widths.map((width) => "-".repeat(width)));
  return row;
}
