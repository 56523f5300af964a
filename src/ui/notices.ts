/** Messages for the player, each shown until it is dismissed. */
export class Notices {
  messages: readonly string[] = [];

  constructor(private readonly onChange: () => void) {}

  add(message: string): void {
    if (!this.messages.includes(message)) this.set([...this.messages, message]);
  }

  dismiss(...messages: readonly string[]): void {
    this.set(this.messages.filter((each) => !messages.includes(each)));
  }

  private set(messages: readonly string[]): void {
    this.messages = messages;
    this.onChange();
  }
}
