/**
 * Declares an action that changes the world, which a chart cannot see. The game's rules supply the
 * function of that name; see `Behaviour`.
 */
export function effect(): void {}
