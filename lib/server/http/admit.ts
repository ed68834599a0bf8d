import { newDevice } from '../device';
import { parseSubmission, type Submission } from '../submission';
import { deviceOf } from './cookie';
import { limitAddress, limitPlayer } from './rate-limit';
import { checkOrigin, readJson } from './request';

/** Reads a submission that is within every limit, and says which device it is from. */
export async function admit(
  request: Request,
  maxBytes: number,
): Promise<{ submission: Submission; device: string }> {
  checkOrigin(request);
  await limitAddress(request);
  const submission = parseSubmission(await readJson(request, maxBytes));
  const device = deviceOf(request) ?? newDevice(submission.key);
  await limitPlayer(device, submission.name);
  return { submission, device };
}
