import { Fragment, type ReactElement } from 'react';
import { Name } from '@/components/forms/parts';
import { PlayerName } from '@/components/boards/PlayerName';
import type { Person } from '@/lib/api/moderation';
import { ActionButton } from './ActionButton';
import styles from './Admin.module.css';

function Names({ names }: { names: readonly string[] }): ReactElement[] {
  return names.map((name, place) => (
    <Fragment key={name}>
      {place > 0 && ', '}
      <Name>{name}</Name>
    </Fragment>
  ));
}

function Actions({ name, claimed, banned, device }: Person): ReactElement {
  const who = <Name>{name}</Name>;
  return (
    <div className={styles.actions}>
      <ActionButton
        label="Rename"
        question={<>All that {who} has sent will show the new name.</>}
        field="New name"
        action={(to) => ({ action: 'rename', name, to, device: claimed ? undefined : device?.id })}
      />
      {claimed && (
        <ActionButton
          label="New code"
          question={
            <>
              This signs {who} out everywhere, and their old recovery code stops working. It cannot
              be undone.
            </>
          }
          action={() => ({ action: 'new-code', name })}
        />
      )}
      {claimed && !banned && (
        <ActionButton
          label="Ban player"
          question={<>This hides every run and level of {who}, and refuses any more.</>}
          action={() => ({ action: 'ban-player', name })}
        />
      )}
      {banned && (
        <ActionButton
          label="Lift player’s ban"
          action={() => ({ action: 'ban-player', name, lift: true })}
        />
      )}
      {device?.banned && (
        <ActionButton
          label="Lift device’s ban"
          action={() => ({ action: 'ban-device', device: device.id, lift: true })}
        />
      )}
      {device && !device.banned && (
        <ActionButton
          label="Ban device"
          question={
            <>
              This refuses anything more from that browser, and hides all that it has sent under any
              name
              {device.aliases.length > 0 && (
                <>
                  : <Names names={device.aliases} />
                </>
              )}
              .
            </>
          }
          action={() => ({ action: 'ban-device', device: device.id })}
        />
      )}
    </div>
  );
}

/** Who is behind a case, and what can be done about them. */
export function PersonRow(person: Person): ReactElement {
  const { name, claimed, moderator, banned, device } = person;
  const others = device?.aliases.filter((alias) => alias !== name) ?? [];
  return (
    <li className={styles.person}>
      <p>
        <PlayerName name={name} player={claimed ? name : null} />
        {moderator && <small className={styles.tag}>moderator</small>}
        {(banned || device?.banned) && (
          <small className={styles.tag} data-bad>
            {banned ? 'banned' : 'device banned'}
          </small>
        )}
        {device && (
          <small className={styles.device}>
            Device <code>{device.id}</code>
            {others.length > 0 && (
              <>
                , also used by <Names names={others} />
              </>
            )}
          </small>
        )}
      </p>
      {!moderator && <Actions {...person} />}
    </li>
  );
}
