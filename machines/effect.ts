/** Never passed. It marks an effect in a machine's type, which is how `EffectOf` finds its name. */
export interface EffectMark {
  readonly isEffect: true;
}

/**
 * Declares an action that changes something outside the chart. Whoever runs the chart supplies the
 * function of that name: a game through `Behaviour`, and a screen through `provide`.
 */
export const effect: (args: unknown, mark: EffectMark | undefined) => void = () => {};

/** Declares an effect that takes `params`. Only charts that run as XState actors can have one. */
export const effectWith =
  <Params>(): ((args: unknown, params: Params) => void) =>
  () => {};
