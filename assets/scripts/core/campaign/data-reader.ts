/** A fault in a data file. */
export class DataError extends Error {
  /** `place` is a path such as `waves[2].rows[0]`, and is empty for the whole file. */
  constructor(
    readonly place: string,
    readonly cause: string,
  ) {
    super(place ? `${place} ${cause}` : cause);
  }
}

/** One value of a JSON file, which knows its place there. Each way to read it throws a DataError if it does not fit. */
export class DataReader {
  constructor(
    private readonly value: unknown,
    private readonly place = '',
  ) {}

  get isGiven(): boolean {
    return this.value !== undefined;
  }

  fail(cause: string): never {
    throw new DataError(this.place, cause);
  }

  /** Its members, by name. Any other member is refused, since it is likely a slip of the keys. */
  members<Name extends string>(names: readonly Name[]): Record<Name, DataReader> {
    const { value, place } = this;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) this.failToBe('an object in { }');
    const given = value as Record<string, unknown>;
    const unknown = Object.keys(given).find((name) => !names.includes(name as Name));
    if (unknown !== undefined) this.fail(`has ${quoted(unknown)}, which is not one of ${names.join(', ')}`);
    const members = {} as Record<Name, DataReader>;
    for (const name of names) members[name] = new DataReader(given[name], place ? `${place}.${name}` : name);
    return members;
  }

  list(least: number, most: number): DataReader[] {
    const { value, place } = this;
    if (!Array.isArray(value)) this.failToBe('a list in [ ]');
    if (value.length < least || value.length > most)
      this.fail(`must have from ${least} to ${most} entries, and has ${value.length}`);
    return value.map((entry: unknown, index) => new DataReader(entry, `${place}[${index}]`));
  }

  number(least: number, most: number, otherwise?: number): number {
    const value = this.isGiven ? this.value : otherwise;
    if (typeof value !== 'number' || !(value >= least && value <= most))
      this.failToBe(`a number from ${least} to ${most}`);
    return value;
  }

  whole(least: number, most: number, otherwise?: number): number {
    const value = this.number(least, most, otherwise);
    return Number.isInteger(value) ? value : this.failToBe('a whole number');
  }

  text(mostChars: number): string {
    const { value } = this;
    if (typeof value !== 'string' || value.trim() === '') this.failToBe('some text in " "');
    if (value.length > mostChars) this.fail(`may have ${mostChars} characters at most, and has ${value.length}`);
    return value;
  }

  oneOf<Choice extends string>(choices: readonly Choice[], otherwise?: Choice): Choice {
    const value = this.isGiven ? this.value : otherwise;
    return choices.find((choice) => choice === value) ?? this.failToBe(`one of ${choices.join(', ')}`);
  }

  /** For a member that means nothing here. */
  refuse(why: string): void {
    if (this.isGiven) this.fail(why);
  }

  private failToBe(what: string): never {
    return this.fail(this.isGiven ? `must be ${what}, and is ${quoted(this.value)}` : `is missing. It must be ${what}`);
  }
}

export function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
