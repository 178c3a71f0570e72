/** Collects a stream of any length in bounded memory, keeping its start and its end. */
export class BoundedText {
  private head = "";
  private tail = "";
  private dropped = 0;

  constructor(private readonly limit: number) {}

  add(text: string): void {
    const half = this.limit / 2;
    const room = Math.max(0, half - this.head.length);
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    // Trimming only at twice the size keeps the total work linear.
    if (this.tail.length > this.limit) {
      this.dropped += this.tail.length - half;
      this.tail = this.tail.slice(-half);
    }
  }

  toString(): string {
    return this.dropped === 0 ? this.head + this.tail : `${this.head}\n[${this.dropped} characters cut]\n${this.tail}`;
  }
}
