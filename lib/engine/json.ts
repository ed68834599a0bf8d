import { Refusal } from './refusal';

/** Parses someone's JSON. `subject` begins the refusal, as in "The file". */
export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('malformed', `${subject} is not JSON: ${(error as SyntaxError).message}`);
  }
}
