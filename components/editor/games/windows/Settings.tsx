import type { ReactElement } from 'react';
import { ChoiceField, Hint, SwitchField, TextField } from '@/components/editor/shell/fields';
import { changeSelected, selected, type WindowsWork } from '@/lib/editor/games/windows/document';
import { CHANNELS, SCENES, WAYS } from '@/lib/games/windows/format/level';
import type { Whiteboard } from './whiteboard';

const FLAGS = {
  sticky: 'Sticky: it ends a jump',
  pinned: 'Pinned: it stays on the desk',
  latch: 'Stays down once pressed',
  open: 'Starts open, and shuts',
  resize: 'Drags the corner',
} as const;

const CHOICES = {
  channel: { label: 'Channel', options: CHANNELS },
  scene: { label: 'Scene', options: SCENES },
  way: { label: 'Way', options: WAYS },
} as const;

/** A field for each setting that some of the selected elements have. It changes all of those. */
export function Settings(props: { whiteboard: Whiteboard; work: WindowsWork }): ReactElement {
  const {
    whiteboard: { document },
    work,
  } = props;
  const elements = selected(work);
  const valuesOf = (key: string): unknown[] =>
    elements.flatMap((each) => (key in each ? [Reflect.get(each, key) as unknown] : []));
  const preview = (key: string, value: string | boolean): void =>
    document.preview(
      changeSelected(work, (each) => (key in each ? { ...each, [key]: value } : each)),
    );
  const setter =
    (key: string) =>
    (value: string | boolean): void => {
      preview(key, value);
      document.commit();
    };
  const [title] = valuesOf('title');
  return (
    <>
      {typeof title === 'string' && (
        <TextField label="Title" value={title} onChange={(text) => preview('title', text)} />
      )}
      {Object.entries(CHOICES).map(([key, { label, options }]) => {
        const [value] = valuesOf(key);
        return (
          typeof value === 'string' && (
            <ChoiceField<string> key={key} {...{ label, options, value }} onChange={setter(key)} />
          )
        );
      })}
      {Object.entries(FLAGS).map(([key, label]) => {
        const values = valuesOf(key);
        return (
          values.length > 0 && (
            <SwitchField
              key={key}
              label={label}
              value={values.every(Boolean)}
              onChange={setter(key)}
            />
          )
        );
      })}
      {elements.some(({ kind }) => kind === 'frame') && (
        <Hint>
          The window’s edges become solid. It shares this top left corner, and can shrink to this
          size.
        </Hint>
      )}
    </>
  );
}
