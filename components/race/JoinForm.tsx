import type { ReactElement } from 'react';
import { Field, Form } from '@/components/forms/parts';
import { Button } from '@/components/ui/Button';
import { currentOwner } from '@/lib/browser/saves/account';
import type { RoomProps } from './room-props';

export function JoinForm({ link, room, seat }: RoomProps): ReactElement {
  return (
    <Form onSubmit={(field) => link.act({ type: 'join', name: field('name') })}>
      <Field
        label={seat.isHost ? 'Your name, if you want to race too' : 'Your name'}
        name="name"
        defaultValue={currentOwner().name ?? ''}
        autoCapitalize="words"
      />
      <Button primary={!seat.isHost} type="submit">
        {room.round ? 'Join the next level' : 'Join'}
      </Button>
    </Form>
  );
}
