import { checkLimit, LIMITS } from './limits';
import { Refusal } from './refusal';

const [QUOTE, BACKSLASH, COMMA, COLON] = Array.from('"\\,:', (each) => each.charCodeAt(0));
const OPENERS = Array.from('[{', (each) => each.charCodeAt(0));
const CLOSERS = Array.from(']}', (each) => each.charCodeAt(0));

/**
 * Measures JSON a piece at a time, without building it. `JSON.parse` takes seconds and a gigabyte
 * over a few megabytes of brackets, and cannot be stopped.
 */
export class JsonMeter {
  /** About how many values there have been. */
  values = 0;
  /** In code units, as written. */
  longestKey = 0;
  private depth = 0;
  private stringLength = 0;
  private place: 'outside' | 'string' | 'escape' = 'outside';

  /** Takes the next byte or UTF-16 code unit, and refuses JSON that is nested too deep. */
  take(code: number): void {
    if (this.place !== 'outside') {
      this.stringLength++;
      if (this.place === 'escape') this.place = 'string';
      else if (code === BACKSLASH) this.place = 'escape';
      else if (code === QUOTE) this.place = 'outside';
    } else if (code === QUOTE) {
      this.place = 'string';
      this.stringLength = 0;
    } else if (code === COMMA) this.values++;
    else if (code === COLON) this.longestKey = Math.max(this.longestKey, this.stringLength);
    else if (CLOSERS.includes(code)) this.depth--;
    else if (OPENERS.includes(code)) {
      this.values++;
      checkLimit('The nesting of the JSON', ++this.depth, LIMITS.jsonDepth, 'levels');
    }
  }
}

/** Parses someone's JSON. `refusal` is what to say if it is not JSON. */
export function parseJson(text: string, refusal: string): unknown {
  const meter = new JsonMeter();
  for (let at = 0; at < text.length; at++) meter.take(text.charCodeAt(at));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('malformed', refusal);
  }
}
