/** What is in a dialog's form just now. */
export class Entries {
  constructor(private readonly form: HTMLElement) {}

  private control(name: string): HTMLInputElement | null {
    return this.form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name)}"]`);
  }

  has(name: string): boolean {
    return this.control(name) !== null;
  }

  text(name: string): string {
    return this.control(name)?.value ?? "";
  }

  checked(name: string): boolean {
    return this.control(name)?.checked ?? false;
  }

  files(name: string): File[] {
    return [...(this.control(name)?.files ?? [])];
  }

  /** Null where it is blank. What is not a number is NaN, for the rules to refuse. */
  number(name: string): number | null {
    if (this.control(name)?.validity.badInput) return NaN;
    return this.text(name) === "" ? null : Number(this.text(name));
  }

  /** For a number that must be given: blank is refused like any other bad figure. */
  required(name: string): number {
    return this.number(name) ?? NaN;
  }
}
