import { setup } from 'xstate';
import { effect, effectWith } from '@/machines/effect';

export type Tool = 'pan' | 'spawn' | 'edit';

export type WhiteboardEvent =
  | { type: 'toolPicked'; tool: Tool }
  | { type: 'pressed'; on: Target }
  /** The pointer has moved, and has been further from its press than a click wanders. */
  | { type: 'dragged' }
  | { type: 'released' }
  | { type: 'cancelled' }
  | { type: 'grabbed' }
  | { type: 'pinched' }
  | { type: 'nudged' }
  | { type: 'keyLifted' };

export type Target = 'handle' | 'element' | 'board';

const whiteboard = setup({
  types: {
    events: {} as WhiteboardEvent,
    /** While a pointer is `busy`, commands wait. */
    tags: {} as 'busy',
  },
  actions: {
    // Each of these previews a change, starting again from the history mark.
    pickUp: effect,
    narrow: effect,
    move: effect,
    resize: effect,
    brush: effect,
    stamp: effect,
    draw: effect,
    // These end a gesture: as one step of history, or back at the mark.
    commit: effect,
    revert: effect,
    // And these leave the level alone.
    pan: effect,
    holdTool: effectWith<Tool>(),
    deselect: effect,
    followUp: effect,
  },
  guards: {
    picked: ({ event }, tool: Tool) => event.type === 'toolPicked' && event.tool === tool,
    on: ({ event }, target: Target) => event.type === 'pressed' && event.on === target,
  },
});

const BACK = '#whiteboard.tools.last';

/** How any gesture that changes the document ends. */
const endings = {
  released: { target: 'idle', actions: 'commit' },
  cancelled: { target: 'idle', actions: 'revert' },
} as const;
const placed = { target: 'idle', actions: ['commit', 'followUp'] } as const;

/** The whiteboard's tools. Each gesture is a state, and the whiteboard supplies the actions. */
export const whiteboardChart = whiteboard.createMachine({
  id: 'whiteboard',
  description: 'The tools and gestures of the Jumping Windows editor.',
  initial: 'tools',
  states: {
    tools: {
      description: 'One of the three tools is chosen.',
      initial: 'edit',
      on: {
        toolPicked: (['pan', 'spawn', 'edit'] as const).map((tool) => ({
          guard: { type: 'picked', params: tool } as const,
          target: `.${tool}`,
          actions: 'revert' as const,
        })),
        grabbed: { target: 'panning', actions: 'revert' },
        pinched: { target: 'pinching', actions: 'revert' },
        nudged: 'nudging',
        cancelled: '.edit',
      },
      states: {
        last: { description: 'Returns to the tool that was last chosen.', type: 'history' },

        pan: {
          description: 'The tool that scrolls the view.',
          entry: { type: 'holdTool', params: 'pan' },
          on: { pressed: '#whiteboard.panning' },
        },

        spawn: {
          description: 'The tool that adds elements.',
          entry: { type: 'holdTool', params: 'spawn' },
          initial: 'idle',
          states: {
            idle: { description: 'Waits for a press.', on: { pressed: 'stamping' } },
            stamping: {
              description: 'Pressed but not dragged. Releasing adds an element of the usual size.',
              tags: 'busy',
              entry: 'stamp',
              on: { ...endings, released: placed, dragged: 'drawing' },
            },
            drawing: {
              description: 'Drags out the new element’s size.',
              tags: 'busy',
              entry: 'draw',
              on: { ...endings, released: placed, dragged: { actions: 'draw' } },
            },
          },
        },

        edit: {
          description: 'The tool that selects, moves and resizes.',
          entry: { type: 'holdTool', params: 'edit' },
          initial: 'idle',
          states: {
            idle: {
              description: 'Waits for a press.',
              on: {
                pressed: [
                  { guard: { type: 'on', params: 'handle' }, target: 'resizing' },
                  { guard: { type: 'on', params: 'element' }, target: 'pointing' },
                  { target: 'brushing' },
                ],
                cancelled: { actions: 'deselect' },
              },
            },
            pointing: {
              description: 'Pressed on an element, but not yet a click or a drag.',
              tags: 'busy',
              entry: 'pickUp',
              on: {
                ...endings,
                released: { target: 'idle', actions: ['narrow', 'commit'] },
                dragged: 'moving',
              },
            },
            moving: {
              description: 'Moves the selection.',
              tags: 'busy',
              entry: 'move',
              on: { ...endings, dragged: { actions: 'move' } },
            },
            resizing: {
              description: 'Drags a handle of the selection.',
              tags: 'busy',
              on: { ...endings, dragged: { actions: 'resize' } },
            },
            brushing: {
              description: 'Drags out a box that selects what it touches.',
              tags: 'busy',
              entry: 'brush',
              on: { ...endings, dragged: { actions: 'brush' } },
            },
          },
        },
      },
    },

    // These borrow the pointer from the current tool, and give it back.
    panning: {
      description: 'Scrolls the view, then returns to the tool.',
      tags: 'busy',
      on: { dragged: { actions: 'pan' }, released: BACK, cancelled: BACK, pinched: 'pinching' },
    },
    pinching: {
      description: 'Zooms the view with two fingers, then returns to the tool.',
      tags: 'busy',
      on: { released: BACK, cancelled: BACK },
    },
    nudging: {
      description: 'An arrow key moves the selection. The whole hold is one undo step.',
      on: {
        keyLifted: { target: BACK, actions: 'commit' },
        cancelled: { target: BACK, actions: 'revert' },
      },
    },
  },
});
