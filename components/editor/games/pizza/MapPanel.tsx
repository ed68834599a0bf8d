import type { ReactElement } from 'react';
import type { PanelProps } from '@/components/editor/grid/look';
import {
  capitalised,
  ChoiceField,
  Fields,
  NumberField,
  SwitchField,
  TextField,
} from '@/components/editor/shell/fields';
import { pickFile } from '@/lib/browser/files';
import type { Settings } from '@/lib/editor/games/pizza/settings';
import { assetUrl } from '@/lib/files/archive';
import { fileStem } from '@/lib/editor/saving';
import { mediumOf } from '@/lib/engine/assets';
import type { SourceFile } from '@/lib/engine/level';
import { checkLevelSize, LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { stem } from '@/lib/engine/text/lines';
import { THEMES, TUNES } from '@/lib/games/pizza/level/assets';
import { MOVES, ROLES, type Link, type Role } from '@/lib/games/pizza/level/map';

const WANTED = { image: 'a PNG, JPEG, GIF or WebP', audio: 'an MP3, Ogg, WAV, FLAC or M4A' };
const [OWN, CHOOSE] = ['own', 'choose'];

async function readAsset(role: Role, file: File): Promise<SourceFile> {
  checkLevelSize(file.size);
  const text = assetUrl(new Uint8Array(await file.arrayBuffer()));
  if (!text || mediumOf(text) !== ROLES[role])
    throw new Refusal('malformed', `The ${role} must be ${WANTED[ROLES[role]]}`);
  // Its size keeps it apart from another map's file of the same name.
  const extension = /\.\w+$/.exec(file.name)?.[0] ?? '';
  return { name: `${role}-${file.size}/${fileStem(stem(file.name))}${extension}`, text };
}

function AssetField({
  role,
  area,
  change,
  editor,
}: PanelProps<Settings> & { role: Role }): ReactElement {
  const { own } = area.settings;
  const { [role]: asset, ...others } = own;
  const take = (file: File): void =>
    editor.attempt(`${file.name} was not added`, async () => {
      // A file that names its own asset has no built-in one, and falls back to the first.
      change({ [role]: THEMES[0], own: { ...own, [role]: await readAsset(role, file) } });
      editor.document.commit();
    });
  const names: Record<string, string | undefined> = {
    [OWN]: asset?.name.split('/').at(-1),
    [CHOOSE]: 'Choose a file…',
  };
  return (
    <ChoiceField
      label={capitalised(role)}
      value={asset ? OWN : area.settings[role]}
      options={[...(role === 'music' ? TUNES : THEMES), ...(asset ? [OWN] : []), CHOOSE]}
      nameOf={(option) => names[option] ?? capitalised(option)}
      onChange={(option) => {
        if (option === CHOOSE) pickFile(`${ROLES[role]}/*`, take);
        else if (option !== OWN) change({ [role]: option, own: others });
      }}
    />
  );
}

interface LinkProps {
  readonly name: 'next' | 'previous';
  readonly link: Link | null;
  /** In a pack the neighbouring map is the one that is linked to. */
  readonly isInPack: boolean;
  readonly set: (link: Link | null) => void;
}

function LinkFields({ name, link, isInPack, set }: LinkProps): ReactElement {
  const fresh = { path: `./${name}.txt`, arrival: { column: 1, row: 1 } };
  return (
    <>
      <SwitchField
        label={`Link to the ${name} map`}
        value={link !== null}
        onChange={(on) => set(on ? fresh : null)}
      />
      {link && !isInPack && (
        <TextField
          label={`File of the ${name} map`}
          value={link.path}
          onChange={(path) => set({ ...link, path })}
        />
      )}
      {link &&
        (['column', 'row'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Arrival ${axis}`}
            whole
            value={link.arrival[axis]}
            range={[0, LIMITS[`${axis}s`] - 1]}
            onChange={(value) => set({ ...link, arrival: { ...link.arrival, [axis]: value } })}
          />
        ))}
    </>
  );
}

export function MapPanel(props: PanelProps<Settings>): ReactElement {
  const { area, follows, precedes, change, editor } = props;
  const {
    own,
    tilesize: [across, down],
    prev,
    next,
    moves,
    expert,
  } = area.settings;
  return (
    <>
      <Fields title="Play" document={editor.document}>
        {MOVES.map((move) => (
          <SwitchField
            key={move}
            label={capitalised(move.replace('-', ' '))}
            value={moves.includes(move)}
            onChange={(on) =>
              change({ moves: MOVES.filter((each) => (each === move ? on : moves.includes(each))) })
            }
          />
        ))}
        <SwitchField
          label="Expert: any harm restarts"
          value={expert}
          onChange={(on) => change({ expert: on })}
        />
      </Fields>
      <Fields title="Look and sound" document={editor.document}>
        <AssetField role="tileset" {...props} />
        <AssetField role="background" {...props} />
        {own.tileset && (
          <>
            <NumberField
              label="Tile width"
              whole
              value={across}
              range={[1, 1024]}
              onChange={(value) => change({ tilesize: [value, down] })}
            />
            <NumberField
              label="Tile height"
              whole
              value={down}
              range={[1, 1024]}
              onChange={(value) => change({ tilesize: [across, value] })}
            />
          </>
        )}
        <AssetField role="music" {...props} />
      </Fields>
      <Fields title="Links" document={editor.document}>
        <LinkFields
          name="next"
          link={next}
          isInPack={precedes}
          set={(link) => change({ next: link })}
        />
        <LinkFields
          name="previous"
          link={prev}
          isInPack={follows}
          set={(link) => change({ prev: link })}
        />
      </Fields>
    </>
  );
}
