import { ask } from "./dialog";
import { numberField } from "./fields";

interface AmountQuestion<Answer> {
  title: string;
  label: string;
  verb: string;
  lead?: string;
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
  const fields = [numberField("amount", label, value, { min, autofocus: true, wide: true })];
  return ask({ ...rest, fields, width: 340, answer: (answers) => use(answers.required("amount")) });
}
