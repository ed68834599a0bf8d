/** The art uses CSS variables, `hsl()` and `color-mix()`. An SVG renderer takes only plain colours. */

const hexOf = (channels: readonly number[]): string =>
  `#${Buffer.from(channels.map(Math.round)).toString('hex')}`;

function channelsOf(hex: string): number[] {
  const digits = hex.length <= 5 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

function fromHsl(_: string, hue: string, saturation: string, lightness: string): string {
  const light = Number(lightness) / 100;
  const swing = (Number(saturation) / 100) * Math.min(light, 1 - light);
  const channel = (turn: number): number => {
    const hour = (((turn + Number(hue) / 30) % 12) + 12) % 12;
    return 255 * (light - swing * Math.max(-1, Math.min(hour - 3, 9 - hour, 1)));
  };
  return hexOf([0, 8, 4].map(channel));
}

function fromMix(_: string, first: string, percent: string, second: string): string {
  const [others, share] = [channelsOf(second), Number(percent) / 100];
  return hexOf(
    channelsOf(first).map((value, at) => value * share + (others[at] ?? 0) * (1 - share)),
  );
}

/** A mix may be of mixes, so the innermost are worked out first. */
function withoutMixes(svg: string): string {
  const mixed = svg.replace(/color-mix\(in srgb, (#\w+) ([\d.]+)%, (#\w+)\)/g, fromMix);
  return mixed === svg ? svg : withoutMixes(mixed);
}

export function withPlainColours(svg: string, variables: ReadonlyMap<string, string>): string {
  return withoutMixes(
    svg
      .replace(/var\((--[\w-]+)\)/g, (_, name: string) => variables.get(name) ?? '#000')
      .replace(/hsl\((-?[\d.]+) ([\d.]+)% ([\d.]+)%\)/g, fromHsl),
  );
}
