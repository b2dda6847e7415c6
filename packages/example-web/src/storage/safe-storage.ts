/**
 * Wraps the keys of `localStorage` or `sessionStorage` that have a prefix. It never throws: if storage is blocked or
 * full, `read` returns undefined and `write` returns false.
 */
export class SafeStorage {
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    private readonly prefix = "digfield.",
  ) {}

  names(): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  read(name: string): string | undefined {
    return this.attempt((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  write(name: string, text: string): boolean {
    const written = this.attempt((storage) => {
      storage.setItem(this.prefix + name, text);
      return true;
    });
    return written ?? false;
  }

  remove(name: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + name));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[this.area]);
    } catch {
      return undefined;
    }
  }
}
