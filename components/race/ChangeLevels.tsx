import { useState, type ReactElement } from 'react';
import { TitledModal } from '@/components/forms/Modal';
import { Buttons } from '@/components/forms/parts';
import { addressOf, LevelList, type PickedLevel } from '@/components/cups/LevelList';
import { Button } from '@/components/ui/Button';
import { isRaceable, RACE_LIMITS } from '@/lib/api/races';
import type { RoomProps } from './room-props';

/** Gives a room other levels, so that nobody has to join another. */
export function ChangeLevels(props: RoomProps & { onClose: () => void }): ReactElement {
  const { games, link, room, onClose } = props;
  const [levels, setLevels] = useState<readonly PickedLevel[]>(
    room.levels.flatMap(({ game, id, name }) => {
      const about = games.find((each) => each.about.id === game)?.about;
      return about ? { about, id, name } : [];
    }),
  );
  function save(): void {
    link.act({ type: 'setLevels', levels: levels.map(addressOf) });
    onClose();
  }
  return (
    <TitledModal title="Change levels" onClose={onClose}>
      {room.phase === 'podium' && <p>This begins a new match, with nobody on any points.</p>}
      <LevelList
        {...{ games, levels }}
        most={RACE_LIMITS.levels}
        accepts={isRaceable}
        onChange={setLevels}
      />
      <Buttons>
        {levels.length > 0 && (
          <Button primary onClick={save}>
            Use these
          </Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
      </Buttons>
    </TitledModal>
  );
}
