/** What is in a dialog's form just now. `Name` is the names of its fields. */
export class Answers<in Name extends string> {
  constructor(private readonly form: HTMLElement) {}

  private control(name: Name): HTMLInputElement | null {
    return this.form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name)}"]`);
  }

  has(name: Name): boolean {
    return this.control(name) !== null;
  }

  text(name: Name): string {
    return this.control(name)?.value ?? "";
  }

  checked(name: Name): boolean {
    return this.control(name)?.checked ?? false;
  }

  /** The value of the chosen one among radio buttons. Null where there are none. */
  picked(name: Name): string | null {
    return this.form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name)}"]:checked`)?.value ?? null;
  }

  files(name: Name): File[] {
    return [...(this.control(name)?.files ?? [])];
  }

  /** Null where it is blank. What is not a number is NaN, for the rules to refuse. */
  number(name: Name): number | null {
    if (this.control(name)?.validity.badInput) return NaN;
    return this.text(name) === "" ? null : Number(this.text(name));
  }

  /** For a number that must be given: blank is refused like any other bad figure. */
  required(name: Name): number {
    return this.number(name) ?? NaN;
  }
}
