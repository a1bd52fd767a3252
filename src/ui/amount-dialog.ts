import { type Live, ask, now } from "./dialog";
import { type Field, numberField } from "./fields";

interface AmountQuestion<Answer> {
  title: string;
  label: Live<string>;
  verb: string;
  lead?: Live<string>;
  requires?: () => unknown;
  value?: number;
  min?: number;
  use: (amount: number) => Promise<Answer>;
}

/** Asks for one number, and stays open until `use` accepts it. */
export function askAmount<Answer>({
  label,
  value = 1,
  min = 1,
  use,
  ...rest
}: AmountQuestion<Answer>): Promise<Answer | null> {
  const fields = (): Field<"amount">[] => [
    numberField("amount", now(label), value, { min, autofocus: true, wide: true }),
  ];
  return ask({ ...rest, fields, width: 340, answer: (answers) => use(answers.required("amount")) });
}
