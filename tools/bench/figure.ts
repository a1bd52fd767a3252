/** One row of the printed table. */
export interface Figure {
  name: string;
  measured: string;
  target: string;
  met: boolean;
}

/** Padded as Prettier pads it, so that it can be pasted into docs/performance.md. */
export function markdownTable(figures: readonly Figure[]): string {
  const head = ["Measure", "Result", "Target", "Met"];
  const body = figures.map(({ name, measured, target, met }) => [name, measured, target, met ? "yes" : "**no**"]);
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
