import { newDevice } from '../device';
import { parseSubmission, type Submission } from '../submission';
import { readJson } from './body';
import { deviceOf } from './cookie';
import { checkAddress, countWrite } from './rate-limit';
import { checkOrigin } from './request';

/** Reads a submission that is within every limit, and says which device it is from. */
export async function admit(
  request: Request,
  maxBytes: number,
): Promise<{ submission: Submission; device: string }> {
  checkOrigin(request);
  await checkAddress(request);
  const submission = await readJson(request, maxBytes)
    .then(parseSubmission)
    .catch(async (error: unknown) => {
      await countWrite(request, deviceOf(request));
      throw error;
    });
  const device = deviceOf(request) ?? newDevice(submission.key);
  await countWrite(request, device, submission.name);
  return { submission, device };
}
