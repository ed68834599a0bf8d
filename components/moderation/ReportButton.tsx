'use client';

import { useState, type ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Buttons, Field, Form, Problem, TextButton } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { Button } from '@/components/ui/Button';
import { LONGEST_REASON, type Subject } from '@/lib/api/moderation';
import { postReport } from '@/lib/browser/network/moderation';
import { TitledModal } from '@/components/forms/Modal';

const labelOf = ({ kind, id }: Subject): ReactElement =>
  kind === 'name' ? (
    <span>
      The name “<bdi>{id}</bdi>”
    </span>
  ) : (
    <span>This {kind}</span>
  );

/** Asks a moderator to look at one of some subjects. */
export function ReportButton({
  subjects,
}: {
  subjects: readonly [Subject, ...Subject[]];
}): ReactElement {
  const [subject, setSubject] = useState(subjects[0]);
  const report = useRequest((reason) => postReport(subject, reason));
  return (
    <>
      <TextButton onClick={report.open}>Report</TextButton>
      {report.isOpen && (
        <TitledModal
          title={subjects.length > 1 ? 'Report' : `Report this ${subject.kind}`}
          onClose={report.close}
        >
          <Form onSubmit={(field) => report.submit(field('reason'))}>
            {subjects.length > 1 &&
              subjects.map((each) => (
                <label key={each.kind} className={forms.choice}>
                  <input
                    type="radio"
                    name="kind"
                    checked={each.kind === subject.kind}
                    onChange={() => setSubject(each)}
                  />
                  {labelOf(each)}
                </label>
              ))}
            <Field
              label="What is wrong? (optional)"
              name="reason"
              required={false}
              maxLength={LONGEST_REASON}
            />
            <Problem lead="The report was not sent." text={report.problem} />
            <Buttons>
              <Button primary type="submit">
                Send report
              </Button>
              <Button onClick={report.close}>Cancel</Button>
            </Buttons>
          </Form>
        </TitledModal>
      )}
      {report.isDone && (
        <TitledModal title="Thank you" onClose={report.close}>
          <p>Your report has gone to this arcade’s moderators. They do not see who sent it.</p>
          <Buttons>
            <Button primary onClick={report.close}>
              Close
            </Button>
          </Buttons>
        </TitledModal>
      )}
    </>
  );
}
