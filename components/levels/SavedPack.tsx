import { useMemo, type ReactElement } from 'react';
import type { LoadedGame } from '@/components/games';
import { listingOf, type Catalogue, type Listing } from '@/lib/api/catalogue';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import { removeMyLevel, saveMyLevel, type MyLevel } from '@/lib/browser/saves/my-levels';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { levelsIn } from '@/lib/engine/pack';
import { messageOf } from '@/lib/engine/refusal';
import { hasNewerRules, underRules } from '@/lib/engine/versions';
import { BrokenCard } from './HostLevels';
import { LevelCard } from './LevelCard';
import { PackIndex } from './PackIndex';

/** A pack of more levels than this gets an index instead of a card for each. */
const MOST_CARDS = 12;

interface Props {
  readonly catalogue: Catalogue;
  readonly loaded: LoadedGame;
  readonly saved: MyLevel;
  readonly onChange: () => void;
}

/** The whole pack's course and then each of its levels', or what is wrong with it. */
function coursesOf(game: Game, { files, rules }: MyLevel): [Course, ...Course[]] | string {
  try {
    const whole = readCourse(game, files);
    const parts = whole.campaign ? levelsIn(game, files) : [];
    return [
      underRules(game, whole, rules),
      ...parts.map(({ course }) => underRules(game, course, rules)),
    ];
  } catch (error) {
    return messageOf(error);
  }
}

/** The cards of one entry of "My levels". */
export function SavedPack({ catalogue, loaded, saved, onChange }: Props): ReactElement {
  const { game } = loaded;
  const { id } = catalogue.about;
  const courses = useMemo(() => coursesOf(game, saved), [game, saved]);

  const actions = (course?: Course): ReactElement => {
    const name = `"${course?.name ?? saved.name}"${course?.campaign ? ' and its levels' : ''}`;
    const remove = (): unknown =>
      confirm(`Delete ${name} from this browser?`) && removeMyLevel(saved.id).then(onChange);
    const move = (): unknown =>
      confirm(
        `Play ${name} by today's rules from now on? Your medals stay, and your best times are reset.`,
      ) && saveMyLevel(game, saved, saved.savedAt).then(onChange);
    return (
      <footer>
        <a href={ROUTES.editor(id, saved.id)}>Edit</a>
        <button type="button" onClick={remove}>
          Delete
        </button>
        {course && hasNewerRules(course) && (
          <button type="button" onClick={move}>
            Move to today’s rules
          </button>
        )}
      </footer>
    );
  };
  if (typeof courses === 'string') {
    return (
      <BrokenCard file={saved.name} fault={courses}>
        {actions()}
      </BrokenCard>
    );
  }

  const [whole, ...parts] = courses;
  const listing = (course: Course): Listing => listingOf(game, CUSTOM_ID, course, saved.files);
  const hrefOf = (level?: number): string => ROUTES.mine(id, saved.id, level);
  const shared = { catalogue, loaded };
  const badge = whole.campaign ? `Pack of ${parts.length}` : 'Mine';
  return (
    <>
      <LevelCard {...shared} level={listing(whole)} course={whole} badge={badge} href={hrefOf()}>
        {actions(whole)}
      </LevelCard>
      {parts.length > MOST_CARDS ? (
        <PackIndex game={id} name={whole.name} levels={parts.map(listing)} hrefOf={hrefOf} />
      ) : (
        parts.map((course, place) => (
          <LevelCard
            key={place}
            {...{ ...shared, course }}
            level={listing(course)}
            badge={`No. ${place + 1}`}
            href={hrefOf(place + 1)}
          >
            <footer>
              <a href={ROUTES.editor(id, saved.id, place + 1)}>Edit</a>
            </footer>
          </LevelCard>
        ))
      )}
    </>
  );
}
