/** The message of an invoked actor's failure, for a chart to keep as its `problem`. */
export const problemIn = ({ event }: { event: { error: unknown } }): string =>
  event.error instanceof Error ? event.error.message : String(event.error);
