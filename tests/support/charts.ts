function statePaths(node) {
  return Object.values(node.states)
    .filter(({ type }) => type !== 'history')
    .flatMap((child) => [child.path.join('.'), ...statePaths(child)]);
}

function activePaths(value) {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([name, inner]) => [
    name,
    ...activePaths(inner).map((path) => `${name}.${path}`),
  ]);
}

/** The states that no entity has been in so far. Charts that run one machine count together. */
export function unreachedStates(charts) {
  return [...new Set(charts.map(({ machine }) => machine))].flatMap((machine) => {
    const snapshots = charts.flatMap((chart) => (chart.machine === machine ? chart.reached() : []));
    const reached = new Set(snapshots.flatMap(({ xstate }) => activePaths(xstate.value)));
    return statePaths(machine.root)
      .filter((path) => !reached.has(path))
      .map((path) => `${machine.id}.${path}`);
  });
}
